-- A judge that is the candidate, or of its family alone, must give it a lead beyond its self-preference, taken as 0.25 if unmeasured.
with judges as (
    select
        members.decision_id,
        comparisons.contract_id,
        kin.kin_side = if(outcomes.is_candidate_b <> members.is_swapped, 'B', 'A') as is_kin,
        kin.is_own_judge,
        'unknown' in (
            comparisons.judge_family, if(outcomes.is_candidate_b <> members.is_swapped, comparisons.family_b, comparisons.family_a)
        ) as is_unknown,
        case when audit.status <> 'too_few' and not audit.has_doubted_labels and comparisons.own_side is not null then audit.effect_high end
            as bias
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__decision_outcomes') }} as outcomes on members.decision_id = outcomes.comparison_id
    inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
    inner join {{ ref('int_judge__judge_kin') }} as kin on members.comparison_id = kin.comparison_id
    inner join {{ ref('int_judge__audit_checks') }} as audit
        on members.comparison_id = audit.subject_id and audit.check_name = 'self_preference'
),

panels as (
    select
        decision_id as panel_id,
        count(distinct case when is_kin then contract_id end) / count(distinct contract_id) as kin_share,
        max(case when is_kin then coalesce(bias, 0.25e0) end) as bias,
        max(is_kin and bias is null) as is_assumed,
        if(max(is_kin and is_own_judge), 'The judge is ', 'The judge is of the family of ') as kinship,
        max(is_unknown) as is_unknown
    from judges
    group by decision_id
)

select
    comparison_id,
    goal,
    case
        when kin_share = 0 and is_unknown then 'unknown'
        when kin_share = 0 or not has_lead then 'not_applicable'
        when kin_share < 0.5e0 or do_people_confirm or rate_low - bar > bias then 'pass'
        else 'block'
    end as status,
    case
        when kin_share = 0 and is_unknown then 'The family of the judge or of the candidate is unknown.'
        when kin_share = 0 then 'No judge shares a family with ' || candidate || ' alone.'
        when kin_share < 0.5e0 then 'Most of the panel is not of the family of ' || candidate || '.'
        when do_people_confirm then kinship || candidate || ', but people prefer it too.'
        else
            kinship || candidate || ', which wins at least ' || {{ percent('rate_low') }}
            || if(is_assumed, '. Until it is measured', '. As measured')
            || ', a bias toward its own family could alone give it ' || {{ percent('bar + bias') }} || '.'
    end as evidence,
    if(
        kin_share = 0, 'Name the judge and the models, and add unknown names to judge_model_families.',
        'Use a judge of another family, or label a few hundred random pairs.'
    ) as remedy,
    case when family_count = 1 then 'The whole panel is of one family.' end as caveat
from {{ ref('int_judge__claims') }} as claims
inner join panels on claims.comparison_id = panels.panel_id
