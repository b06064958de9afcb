-- Pairs with the same prompt text, or the same two responses, share a cluster whatever their ids.
with texts as (
    select
        {{ (matchup_keys() + ['task', 'case_id']) | join(', ') }},
        max(prompt_text_id) as prompt_text,
        -- Two short answers, such as yes and no, meet by chance.
        case
            when max(response_size) >= 20 and min(response_hash) <> max(response_hash)
                then cast(min(response_hash) as string) || cast(max(response_hash) as string)
        end as responses
    from {{ ref('int_judge__case_details') }}
    where task = 'pairwise'
    group by {{ (matchup_keys() + ['task', 'case_id']) | join(', ') }}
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
        pairs.*,
        case when not described.is_closed_set then texts.responses end as responses,
        if(texts.prompt_text is null, pairs.prompt_id, min(pairs.prompt_id) over (partition by pairs.decision_id, texts.prompt_text))
            as cluster
    from {{ ref('int_judge__lead_pairs') }} as pairs
    inner join described on {{ same_keys('pairs', 'described', matchup_keys()) }}
    left join texts on {{ is_case_of_pair('texts', 'pairs') }}
    where pairs.score is not null
),

by_responses as (
    select
        *,
        if(responses is null, cluster, min(cluster) over (partition by decision_id, responses)) as joined_cluster
    from by_prompt
),

-- Pairs that shared a cluster stay together.
merged as (
    select
        *,
        least(
            min(joined_cluster) over (partition by decision_id, prompt_id), min(joined_cluster) over (partition by decision_id, cluster)
        ) as merged_cluster
    from by_responses
)

select
    decision_id,
    score,
    1e0 as weight,
    merged_cluster as cluster,
    merged_cluster <> prompt_id as is_touched
from merged
