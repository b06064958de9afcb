-- No other current contract may name the incumbent. Nor may one judge's contracts disagree where nothing says which counts.
with rivals as (
    select
        *,
        'Over ' || {{ counted('scored_pairs', 'pair') }} || ', ' || judge_label
        || ' gives the candidate ' || {{ percent('rate') }} as finding
    from {{ ref('int_judge__rivals') }}
),

unsettled as (
    select
        rivals.comparison_id as unsettled_id,
        min_by(rivals.finding, rivals.rival_id) filter (where not rivals.is_candidate_better) as doubt
    from rivals
    inner join {{ ref('int_judge__decision_members') }} as members on rivals.comparison_id = members.decision_id
    inner join {{ ref('int_judge__standings') }} as own on members.comparison_id = own.comparison_id
    where
        rivals.judge_model_id = own.judge_model_id
        and (rivals.is_current or rivals.is_same_contract)
        and rivals.scored_pairs >= {{ number_setting('judge_min_pairs') }}
        and rivals.decision <> 'insufficient_data'
    group by rivals.comparison_id, rivals.judge_model_id
    having max(rivals.is_candidate_better) and not min(rivals.is_candidate_better)
    qualify row_number() over (partition by rivals.comparison_id order by rivals.judge_model_id) = 1
),

others as (
    select
        comparison_id as own_id,
        min_by(finding, rival_id) filter (where is_candidate_worse and is_current) as dissent,
        min_by(finding, rival_id) filter (where is_candidate_worse and not is_current) as past_dissent,
        min(case when is_current then rate_high end) as lowest_high
    from rivals
    where not is_same_contract
    group by comparison_id
)

select
    comparison_id,
    goal,
    case
        when own_id is null then 'not_applicable'
        when (dissent is not null and lowest_high < bar) or (doubt is not null and has_lead and goal = 'better') then 'block'
        else 'pass'
    end as status,
    coalesce(
        dissent || ', and so prefers ' || incumbent || '.',
        doubt || ', unlike the same judge with another rubric or prompt.',
        if(own_id is null, 'No other judge or rubric saw these models.', 'No other judge or rubric in use prefers ' || incumbent || '.')
    ) as evidence,
    'Label pairs on which they differ to see which is right. If they ask different things, log each as a criterion;'
    || ' if one rubric replaces another, name it in judge_roster.' as remedy,
    past_dissent || ', but that judge or rubric has been replaced.' as caveat
from {{ ref('int_judge__claims') }} as claims
left join others on claims.comparison_id = others.own_id
left join unsettled on claims.comparison_id = unsettled.unsettled_id
