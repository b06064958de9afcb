-- A judge of the candidate's family alone must give it a lead beyond its self-preference, taken as 0.25 if unmeasured.
with judges as (
    select
        members.decision_id,
        comparisons.contract_id,
        comparisons.own_side = if(outcomes.is_candidate_b <> members.is_swapped, 'B', 'A') as is_kin,
        'unknown' in (
            comparisons.judge_family, if(outcomes.is_candidate_b <> members.is_swapped, comparisons.family_b, comparisons.family_a)
        ) as is_unknown,
        results.effect_high as bias
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__decision_outcomes') }} as outcomes on members.decision_id = outcomes.comparison_id
    inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
    left join {{ ref('int_judge__audit_results') }} as results
        on members.comparison_id = results.subject_id and results.check_name = 'self_preference' and results.status <> 'too_few'
),

panels as (
    select
        decision_id as panel_id,
        count(distinct case when is_kin then contract_id end) / count(distinct contract_id) as kin_share,
        max(case when is_kin then coalesce(bias, 0.25e0) end) as bias,
        max(is_kin and bias is null) as is_assumed,
        max(is_unknown) as is_unknown
    from judges
    group by decision_id
)

select
    comparison_id,
    case
        when kin_share = 0 and is_unknown then 'unknown'
        when kin_share = 0 or not is_candidate_better then 'not_applicable'
        when kin_share < 0.5e0 or people_rate_low > 0.5e0 or rate_low - 0.5e0 > bias then 'pass'
        else 'block'
    end as status,
    case
        when kin_share = 0 and is_unknown then 'The family of the judge or of the candidate is unknown.'
        when kin_share = 0 then 'No judge shares a family with ' || candidate || ' alone.'
        when kin_share < 0.5e0 then 'Most of the panel is not of the family of ' || candidate || '.'
        when people_rate_low > 0.5e0 then 'The judge is of the family of ' || candidate || ', but people prefer it too.'
        else
            'The judge is of the family of ' || candidate || ', which wins at least ' || {{ percent('rate_low') }}
            || if(is_assumed, '. Unmeasured', '. As measured')
            || ', self-preference alone could give it ' || {{ percent('0.5e0 + bias') }} || '.'
    end as evidence,
    if(
        kin_share = 0, 'Name the judge and the models, and add unknown names to judge_model_families.',
        'Use a judge of another family, or label a few hundred random pairs.'
    ) as remedy,
    case when family_count = 1 then 'The whole panel is of one family.' end as caveat
from {{ ref('int_judge__decision_outcomes') }} as outcomes
inner join panels on outcomes.comparison_id = panels.panel_id
