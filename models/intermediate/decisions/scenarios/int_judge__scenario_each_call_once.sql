-- A vote among repeats widens a slight lead, and hides runs that reuse ids. Here each call counts once.
with repeated as (
    select distinct
        leads.decision_id,
        leads.is_candidate_b
    from {{ ref('int_judge__leads') }} as leads
    inner join {{ ref('int_judge__decision_members') }} as members on leads.decision_id = members.decision_id
    inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
    where pairs.is_repeated
)

select
    members.decision_id,
    {{ for_candidate(
        'repeated.is_candidate_b <> members.is_swapped', "if(pairs.scored_by = 'floor', pairs.score_B, pairs.mean_call_score_B)"
    ) }} as score,
    1e0 * if(pairs.scored_by = 'floor', greatest(2, pairs.used_calls), pairs.used_calls) as weight,
    pairs.prompt_id as cluster,
    pairs.is_repeated as is_touched
from repeated
inner join {{ ref('int_judge__decision_members') }} as members on repeated.decision_id = members.decision_id
inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
where pairs.score_B is not null
