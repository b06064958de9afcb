-- The pairs of each claim that have a failed or missing call, which here goes against the candidate. The pair's other call keeps its half.
-- A verdict with an error_cause beside it counts as failed. A pair counts as missing if judge_pairs lists it, or another contract tried
-- it, and this contract did not. One that the same judge scored under an earlier rubric keeps that verdict.
{{ config(meta={'empty_without': ['int_judge__members']}) }}

with members as (
    select * from {{ ref('int_judge__members') }}
),

failed as (
    select
        members.claim_id,
        members.is_swapped,
        failed.pair_id as case_id,
        2 * avg(if(members.has_candidate_as_b, failed.points_B, failed.points_A)) - 1 as gain,
        max(failed.is_flagged) as is_flagged
    from members
    inner join {{ ref('int_judge__failed_pairs') }} as failed on members.comparison_id = failed.comparison_id
    group by members.claim_id, members.is_swapped, failed.pair_id
),

-- A pair that the same judge scored under an earlier rubric, as in a pilot, counts with that verdict.
piloted as (
    select
        members.claim_id,
        pairs.pair_id,
        min(if(members.has_candidate_as_b, 1, -1) * (2 * pairs.score_B - 1)) as gain
    from members
    inner join {{ ref('int_judge__standings') }} as own on members.comparison_id = own.comparison_id
    inner join {{ ref('int_judge__standings') }} as earlier on {{ same_keys('own', 'earlier', matchup_keys() + ['judge_model_id']) }}
    inner join {{ ref('judge_pair_verdicts') }} as pairs on earlier.comparison_id = pairs.comparison_id
    where own.is_current and not earlier.is_current
    group by members.claim_id, pairs.pair_id
)

select
    {{ qualified('pairs', contrast_keys() + ['prompt_id']) }},
    coalesce(failed.gain, -1) as gain,
    1e0 as weight
from {{ ref('int_judge__contrasts') }} as pairs
left join failed on {{ same_keys('pairs', 'failed', contrast_keys()) }}
where
    pairs.claim_id in (select members.claim_id from members)
    and (pairs.gain is null or (failed.is_flagged and pairs.scored_by = 'judge'))

union all

select distinct
    members.claim_id,
    {{ nulls(['is_swapped', 'case_id']) }},
    'untried ' || untried.pair_id as prompt_id,
    coalesce(piloted.gain, -1e0) as gain,
    1e0 as weight
from {{ ref('int_judge__untried_pairs') }} as untried
inner join members
    on
        {{ same_keys('untried', 'members', scoring_keys()) }}
        and untried.one_model = least(members.model_a, members.model_b) and untried.other_model = greatest(members.model_a, members.model_b)
left join piloted on members.claim_id = piloted.claim_id and untried.pair_id = piloted.pair_id
where untried.fate = 'lost'

union all

-- Two calls without an id make a pair, which may be of any prompt.
select
    members.claim_id,
    {{ nulls(['is_swapped', 'case_id']) }},
    'no id ' || cast(row_number() over (partition by members.claim_id order by members.comparison_id) as string) as prompt_id,
    -1e0 as gain,
    0.5e0 as weight
from members
inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
inner join {{ ref('int_judge__stored_calls') }} as calls on comparisons.comparison_key = calls.comparison_key
where calls.fault = 'no_pair_id'
