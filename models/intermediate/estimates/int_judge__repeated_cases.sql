-- The cases of each claim that may count one thing twice, or that were tried again, under three scenarios.
-- First, cases with the same prompt text or the same two responses share a cluster, whatever their ids.
with texts as (
    select
        {{ case_keys() | join(', ') }},
        max(prompt_text_id) as prompt_text,
        -- Two short answers, such as yes and no, meet by chance.
        case
            when max(response_size) >= 20 and min(response_hash) <> max(response_hash)
                then cast(min(response_hash) as string) || cast(max(response_hash) as string)
        end as responses
    from {{ ref('int_judge__case_details') }}
    group by {{ case_keys() | join(', ') }}
),

described as (
    select
        {{ matchup_keys() | join(', ') }},
        -- Many prompts and a few answers between them, as a classifier has.
        10 * count(distinct responses) <= count(distinct prompt_text) as is_closed_set
    from texts
    where prompt_text is not null or responses is not null
    group by {{ matchup_keys() | join(', ') }}
),

by_prompt as (
    select
        {{ qualified('cases', contrast_keys() + ['gain', 'prompt_id']) }},
        case when not described.is_closed_set then texts.responses end as responses,
        if(texts.prompt_text is null, cases.prompt_id, min(cases.prompt_id) over (partition by cases.claim_id, texts.prompt_text))
            as cluster
    from {{ ref('int_judge__contrasts') }} as cases
    inner join described on {{ same_keys('cases', 'described', matchup_keys()) }}
    left join texts on {{ same_keys('cases', 'texts', case_keys()) }}
    where cases.gain is not null
),

by_responses as (
    select
        *,
        if(responses is null, cluster, min(cluster) over (partition by claim_id, responses)) as joined_cluster
    from by_prompt
),

-- Cases that shared a cluster stay together.
merged as (
    select
        *,
        least(
            min(joined_cluster) over (partition by claim_id, prompt_id), min(joined_cluster) over (partition by claim_id, cluster)
        ) as merged_cluster
    from by_responses
),

-- Second, where only some pairs were generated again, each counts its first texts. If no time says which those are, it counts its worst.
earliest as (
    select
        {{ qualified('members', ['claim_id', 'is_swapped']) }},
        generations.pair_id as case_id,
        if(members.has_candidate_as_b, 1, -1) * (2 * generations.score_B - 1) as gain
    from {{ ref('int_judge__members') }} as members
    inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
    inner join {{ ref('int_judge__generations') }} as generations on {{ same_keys('comparisons', 'generations', comparison_keys()) }}
    where generations.texts is not null and generations.score_B is not null
    qualify count(*) over (partition by members.claim_id, members.comparison_id, generations.pair_id) > 1 and row_number() over (
        partition by members.claim_id, members.comparison_id, generations.pair_id
        order by generations.first_judged_at nulls first, if(members.has_candidate_as_b, 1, -1) * generations.score_B
    ) = 1
),

firsts as (
    select
        {{ qualified('earliest', contrast_keys()) }},
        avg(earliest.gain) as gain,
        count(*) over (partition by earliest.claim_id) < 0.9e0 * max(claims.scored_cases) as is_selective
    from earliest
    inner join {{ ref('int_judge__plain_gains') }} as claims on earliest.claim_id = claims.claim_id
    group by {{ qualified('earliest', contrast_keys()) }}
),

-- Third, a vote among repeats widens a slight lead, and hides runs that reuse ids. So each call counts once.
repeating as (
    select distinct members.claim_id
    from {{ ref('int_judge__members') }} as members
    inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
    where pairs.is_repeated
)

select
    {{ (contrast_keys() + ['gain']) | join(', ') }},
    'distinct_texts' as scenario,
    merged_cluster as prompt_id,
    1e0 as weight,
    1e0 as touched
from merged
where merged_cluster <> prompt_id

union all

select
    {{ qualified('firsts', contrast_keys() + ['gain']) }},
    'first_attempt' as scenario,
    pairs.prompt_id,
    1e0 as weight,
    1e0 as touched
from firsts
inner join {{ ref('int_judge__contrasts') }} as pairs on {{ same_keys('firsts', 'pairs', contrast_keys()) }}
where firsts.is_selective and pairs.task = 'pairwise' and pairs.gain is not null

union all

select
    {{ qualified('members', ['claim_id', 'is_swapped']) }},
    pairs.pair_id as case_id,
    if(members.has_candidate_as_b, 1, -1) * (2 * if(pairs.scored_by = 'floor', pairs.score_B, pairs.mean_call_score_B) - 1) as gain,
    'each_call_once' as scenario,
    pairs.prompt_id,
    1e0 * if(pairs.scored_by = 'floor', greatest(2, pairs.used_calls), pairs.used_calls) as weight,
    if(pairs.is_repeated, 1e0, 0e0) as touched
from repeating
inner join {{ ref('int_judge__members') }} as members on repeating.claim_id = members.claim_id
inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
where pairs.score_B is not null
