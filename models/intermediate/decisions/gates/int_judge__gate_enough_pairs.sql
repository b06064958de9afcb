-- Pairs that were tried count, as the gate missing_pairs answers for those that failed.
{% set needed = setting('judge_min_pairs') | int %}

select
    comparison_id,
    goal,
    case when goal = 'no_regression' then 'not_applicable' when total_pairs < {{ needed }} then 'block' else 'pass' end as status,
    'It has ' || {{ counted('total_pairs', 'pair') }} || ', and a launch needs {{ needed }}.' as evidence,
    'Judge about ' || {{ counted('greatest(pairs_to_add, ' ~ needed ~ ' - total_pairs)', 'more pair') }} || '.' as remedy,
    '' as caveat
from {{ ref('int_judge__claims') }}
