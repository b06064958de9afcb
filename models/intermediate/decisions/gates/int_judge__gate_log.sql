-- The log must not contradict itself.
with claims as (
    select
        *,
        5 * calls_against_probability > calls_with_probability as has_rival_probabilities
    from {{ ref('int_judge__claims') }}
)

select
    comparison_id,
    goal,
    if(has_rival_probabilities or has_copied_orders, 'block', 'pass') as status,
    case
        when has_rival_probabilities
            then
                'probability_B contradicts the verdict in ' || {{ whole_number('calls_against_probability') }} || ' of '
                || {{ counted('calls_with_probability', 'call') }} || '.'
        when has_copied_orders
            then 'Both orders of each pair have one judgment_id and no pair flips, so one call may have been logged twice.'
        else 'The log does not contradict itself.'
    end as evidence,
    if(
        has_rival_probabilities, 'Check which column means the response shown first and which means model A, and map them again.',
        'Judge each order in a call of its own, with its own judgment_id.'
    ) as remedy,
    '' as caveat
from claims
