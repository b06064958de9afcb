-- Each failed or missing call goes against the candidate. The pair's other call keeps its half.
with failed as (
    select
        leads.pool_id,
        members.is_swapped,
        failed.pair_id,
        avg(if(leads.is_candidate_b <> members.is_swapped, failed.points_B, failed.points_A)) as points,
        max(failed.is_flagged) as is_flagged
    from {{ ref('int_judge__leads') }} as leads
    inner join {{ ref('int_judge__decision_members') }} as members on leads.decision_id = members.decision_id
    inner join {{ ref('int_judge__failed_pairs') }} as failed on members.comparison_id = failed.comparison_id
    group by leads.pool_id, members.is_swapped, failed.pair_id
),

touched as (
    select leads.decision_id
    from {{ ref('int_judge__leads') }} as leads
    inner join {{ ref('int_judge__call_faults') }} as faults on leads.decision_id = faults.faulted_id
    where
        leads.total_pairs > leads.scored_pairs or faults.lost_pairs + faults.calls_without_id > 0
        or leads.pool_id in (select failed.pool_id from failed)
)

select
    pairs.decision_id,
    if(pairs.score is null or (failed.is_flagged and pairs.scored_by = 'judge'), coalesce(failed.points, 0), pairs.score) as score,
    1e0 as weight,
    pairs.prompt_id as cluster,
    pairs.score is null or (failed.is_flagged and pairs.scored_by = 'judge') as is_touched
from {{ ref('int_judge__lead_pairs') }} as pairs
inner join touched on pairs.decision_id = touched.decision_id
left join failed on {{ same_keys('pairs', 'failed', pool_pair_keys()) }}

union all

select
    untried.decision_id,
    0e0 as score,
    1e0 as weight,
    'untried ' || untried.pair_id as cluster,
    true as is_touched
from {{ ref('int_judge__untried_pairs') }} as untried
inner join touched on untried.decision_id = touched.decision_id
where untried.fate = 'lost'

union all

-- Two calls without an id make a pair, which may be of any prompt.
select
    members.decision_id,
    0e0 as score,
    0.5e0 as weight,
    'no id ' || cast(row_number() over (partition by members.decision_id order by members.comparison_id) as string) as cluster,
    true as is_touched
from touched
inner join {{ ref('int_judge__decision_members') }} as members on touched.decision_id = members.decision_id
inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
inner join {{ ref('int_judge__stored_calls') }} as calls on comparisons.comparison_key = calls.comparison_key
where calls.fault = 'no_pair_id'
