-- Whoever stops as soon as the result looks good needs the interval that holds at every look.
with looks as (
    select
        *,
        (least(rate, plain_rate) - bar) * effective_pairs / (effective_pairs + 2) <= {{ anytime_reach(
            'greatest(score_deviation, (rate_high - rate_low) / 2 / ' ~ z_value() ~ ' * sqrt(effective_pairs))', 'effective_pairs'
        ) }} as is_open
    from {{ ref('int_judge__claims') }}
)

select
    comparison_id,
    goal,
    case
        when not ({{ flag_setting('judge_repeated_looks') }} and has_lead) then 'not_applicable'
        when is_open then 'block'
        else 'pass'
    end as status,
    case
        when not has_lead then 'There is no lead to test.'
        else 'The anytime interval ' || if(is_open, 'still contains', 'excludes') || ' ' || {{ percent('bar') }} || '.'
    end as evidence,
    'Judge more pairs, until the anytime interval is clear.' as remedy,
    case
        when has_lead and is_open and not {{ flag_setting('judge_repeated_looks') }}
            then 'The anytime interval is not yet clear: if you stopped because the result looked good, judge more.'
    end as caveat
from looks
