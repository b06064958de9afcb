-- The parts of each claim that must not be lost, with a row for each of their cases: its segments, and its latest cases.
{{ config(materialized='view') }}

with pair_days as (
    select * from {{ ref('int_judge__judged_days') }}
    union all
    select * from {{ ref('int_judge__floored_days') }}
),

days as (
    select
        source_id,
        day,
        sum(day_count) over (partition by source_id) as size,
        sum(day_count) over (partition by source_id order by day desc) - day_count as later
    from {{ ref('int_judge__daily_means') }}
),

-- The latest pairs are a fifth or a twentieth, and at least 50. Earlier days cannot reach those, and so are never sorted.
ranked as (
    select
        members.claim_id,
        pairs.prompt_id,
        days.size,
        if(members.has_candidate_as_b, 1, -1) * (2 * pairs.score - 1) as gain,
        rank() over (partition by members.claim_id, members.comparison_id order by pairs.happened_at desc) as recency
    from {{ ref('int_judge__members') }} as members
    inner join days on members.comparison_id = days.source_id
    inner join pair_days as pairs on {{ same_keys('days', 'pairs', ['source_id', 'day']) }}
    where days.later < greatest(50, days.size / 5)
),

-- The latest items are those of the candidate's last day of several.
rescored as (
    select
        {{ qualified('items', ['claim_id', 'prompt_id', 'incumbent_score']) }},
        {{ qualified('days', scoring_keys() + ['item_id', 'day', 'score']) }},
        claims.model_a,
        min(days.day) over (partition by items.claim_id) < days.day as has_earlier_days
    from {{ ref('int_judge__contrasts') }} as items
    inner join {{ ref('int_judge__score_matchups') }} as claims on items.claim_id = claims.claim_id
    inner join {{ ref('int_judge__item_days') }} as days
        on {{ same_keys('claims', 'days', scoring_keys()) }} and claims.model_b = days.model and items.case_id = days.item_id
    where items.task = 'pointwise' and items.gain is not null
    qualify days.day = max(days.day) over (partition by items.claim_id)
)

select
    {{ qualified('cases', ['claim_id', 'task', 'gain', 'prompt_id']) }},
    'segments' as gate,
    'segment' as group_by,
    coalesce(cases.segment, 'unknown') as group_value
from {{ ref('int_judge__contrasts') }} as cases
inner join {{ ref('int_judge__plain_gains') }} as claims on cases.claim_id = claims.claim_id
where claims.has_segments

union all

select
    {{ qualified('cases', ['claim_id', 'task', 'gain', 'prompt_id']) }},
    'segments' as gate,
    more.segment_by as group_by,
    more.segment as group_value
from {{ ref('int_judge__contrasts') }} as cases
inner join {{ ref('int_judge__case_segments') }} as more on {{ same_keys('cases', 'more', case_keys()) }}

union all

select
    claim_id,
    'pairwise' as task,
    gain,
    prompt_id,
    'recent' as gate,
    'latest' as group_by,
    shares.name as group_value
from ranked
cross join (values ('fifth', 5), ('twentieth', 20)) as shares (name, divisor)
where recency <= greatest(50, size / shares.divisor)

union all

-- Against the incumbent's score of the same day, if it has one.
select
    rescored.claim_id,
    'pointwise' as task,
    round(rescored.score - coalesce(days.score, rescored.incumbent_score), 12) as gain,
    rescored.prompt_id,
    'recent' as gate,
    'day' as group_by,
    cast(rescored.day as string) as group_value
from rescored
left join {{ ref('int_judge__item_days') }} as days
    on {{ same_keys('rescored', 'days', scoring_keys() + ['item_id', 'day']) }} and rescored.model_a = days.model
where rescored.has_earlier_days
