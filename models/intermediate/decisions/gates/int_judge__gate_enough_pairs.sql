{% set needed = setting('judge_min_pairs') | int %}

select
    comparison_id,
    if(scored_pairs < {{ needed }}, 'block', 'pass') as status,
    'It has ' || {{ counted('scored_pairs', 'scored pair') }} || ', and a launch needs {{ needed }}.' as evidence,
    'Judge about ' || {{ counted(needed ~ ' - scored_pairs', 'more pair') }} || ', to reach judge_min_pairs.' as remedy,
    '' as caveat
from {{ ref('int_judge__decision_outcomes') }}
