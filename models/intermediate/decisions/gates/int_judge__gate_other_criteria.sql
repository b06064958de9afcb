-- A win on one criterion does not pay for a loss on another.
with rivals as (
    select
        *,
        decision <> 'insufficient_data' and 10 * scored_pairs >= 9 * total_pairs as is_settled
    from {{ ref('int_judge__rivals') }}
    where not is_same_criterion
),

-- A contract that settles nothing does not wipe out the loss that the one before it found.
standing as (
    select * from rivals
    qualify is_current or not max(is_current and is_settled) over (partition by comparison_id, criterion)
),

findings as (
    select
        comparison_id,
        criterion,
        case when people_rate_high < 0.5e0 then {{ percent('people_rate') }} when rate_high < 0.5e0 then {{ percent('rate') }} end as loss,
        is_settled
    from standing

    union all

    select distinct
        outcomes.comparison_id,
        listed.criterion,
        null as loss,
        false as is_settled
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join {{ ref('int_judge__assignments') }} as listed
        on {{ same_keys('outcomes', 'listed', model_pair_keys()) }} and outcomes.criterion <> listed.criterion

    union all

    select
        outcomes.comparison_id,
        scores.criterion,
        case
            when scores.decision = if(scores.model_b = outcomes.candidate_model, 'A_better', 'B_better') then 'by its scores'
        end as loss,
        scores.decision <> 'insufficient_data' as is_settled
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join {{ ref('int_judge__score_outcomes') }} as scores
        on
            outcomes.experiment_id = scores.experiment_id
            and outcomes.one_model = least(scores.model_a, scores.model_b)
            and outcomes.other_model = greatest(scores.model_a, scores.model_b)
),

criteria as (
    select
        comparison_id,
        criterion,
        min(loss) as loss,
        not max(is_settled) as is_open
    from findings
    group by comparison_id, criterion
),

others as (
    select
        comparison_id as own_id,
        {{ joined("criterion || ' (' || loss || ')'", ', ', 'criterion') }} as lost,
        {{ joined('case when is_open then criterion end', ', ', 'criterion') }} as undecided
    from criteria
    group by comparison_id
)

select
    comparison_id,
    case
        when own_id is null then 'not_applicable'
        when lost is not null then 'block'
        when undecided is not null then 'unknown'
        else 'pass'
    end as status,
    coalesce(
        candidate || ' loses on ' || lost || '.',
        'There is too little data on ' || undecided || '.',
        if(own_id is null, 'There is no other criterion.', 'It loses on no other criterion.')
    ) as evidence,
    if(lost is null, 'Judge more prompts on those criteria.', 'Mend that loss, or accept it by waiving other_criteria.') as remedy,
    '' as caveat
from {{ ref('int_judge__decision_outcomes') }} as outcomes
left join others on outcomes.comparison_id = others.own_id
