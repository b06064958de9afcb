-- The latest cases of each claim, which must not be lost.
{{ config(materialized='ephemeral') }}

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
        members.part_id,
        pairs.case_id,
        pairs.prompt_id,
        days.size,
        if(members.has_candidate_as_b, 1, -1) * (2 * pairs.score - 1) as gain,
        rank() over (partition by members.claim_id, members.comparison_id order by pairs.happened_at desc) as recency
    from {{ ref('int_judge__members') }} as members
    inner join days on members.comparison_id = days.source_id
    inner join pair_days as pairs on {{ same_keys('days', 'pairs', ['source_id', 'day']) }}
    where days.later < greatest(50, days.size / 5)
)

select
    claim_id,
    'pairwise' as task,
    gain,
    prompt_id,
    1e0 as weight,
    'latest' as group_by,
    shares.name as group_value,
    -- A pair counts once, however many judges of a panel saw it.
    1e0 / count(*) over (partition by claim_id, part_id, case_id, shares.name) as touched
from ranked
cross join (values ('fifth', 5), ('twentieth', 20)) as shares (name, divisor)
where recency <= greatest(50, size / shares.divisor)

union all

-- The latest items are those that the candidate was scored on again, each with both models' latest score.
select
    claim_id,
    task,
    round(candidate_last_score - coalesce(incumbent_last_score, incumbent_score), 12) as gain,
    prompt_id,
    weight,
    'day' as group_by,
    cast(max(day) over (partition by claim_id) as string) as group_value,
    1e0 as touched
from {{ ref('int_judge__item_contrasts') }}
where candidate_last_score is not null
