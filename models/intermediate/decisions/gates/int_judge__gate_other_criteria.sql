-- A win on one criterion does not pay for a loss on another.
with criteria as (
    select
        comparison_id,
        criterion,
        min(case when is_candidate_worse then rate end) as lost_rate,
        min(decision = 'insufficient_data') as is_open
    from {{ ref('int_judge__rivals') }}
    where is_current and not is_same_criterion
    group by comparison_id, criterion
),

others as (
    select
        comparison_id as own_id,
        {{ joined("criterion || ' (' || " ~ percent('lost_rate') ~ " || ')'", ', ', 'criterion') }} as lost,
        {{ joined('case when is_open then criterion end', ', ', 'criterion') }} as undecided
    from criteria
    group by comparison_id
)

select
    comparison_id,
    case when own_id is null then 'not_applicable' when lost is not null then 'block' when undecided is not null then 'unknown' else 'pass' end
        as status,
    coalesce(
        candidate || ' loses on ' || lost || '.',
        'There is too little data on ' || undecided || '.',
        if(own_id is null, 'There is no other criterion.', 'It loses on no other criterion.')
    ) as evidence,
    if(lost is null, 'Judge more prompts on those criteria.', 'Mend that loss, or accept it by waiving other_criteria.') as remedy,
    '' as caveat
from {{ ref('int_judge__decision_outcomes') }} as outcomes
left join others on outcomes.comparison_id = others.own_id
