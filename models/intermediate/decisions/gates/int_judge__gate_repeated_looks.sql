-- Whoever stops as soon as the result looks good needs the interval that holds at every look.
with looks as (
    select
        *,
        (least(rate, plain_rate) - 0.5e0) * effective_pairs / (effective_pairs + 2) <= {{ anytime_reach(
            'greatest(score_deviation, (rate_high - rate_low) / 2 / ' ~ z_value() ~ ' * sqrt(effective_pairs))', 'effective_pairs'
        ) }} as is_open
    from {{ ref('int_judge__decision_outcomes') }}
)

select
    comparison_id,
    case
        when not ({{ flag_setting('judge_repeated_looks') }} and is_candidate_better) then 'not_applicable'
        when is_open then 'block'
        else 'pass'
    end as status,
    case
        when not is_candidate_better then 'There is no lead to test.'
        else 'The anytime interval ' || if(is_open, 'still contains', 'excludes') || ' 50%.'
    end as evidence,
    'Judge more pairs, until the anytime interval excludes 50%.' as remedy,
    case
        when is_candidate_better and is_open and not {{ flag_setting('judge_repeated_looks') }}
            then 'The anytime interval still contains 50%: if you stopped because the result looked good, judge more.'
    end as caveat
from looks
