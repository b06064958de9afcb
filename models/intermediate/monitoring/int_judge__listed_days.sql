-- The cases of judge_items and judge_pairs, with the day of their traffic and any score that the floor gives them.
{{ config(materialized='view') }}

select
    {{ pair_as_case() }},
    prompt_id,
    segment,
    occurred_at,
    cast(occurred_at as date) as day,
    {{ floor_score('failed_rules_a', 'failed_rules_b') }} as floor_score
from {{ ref('int_judge__listed_pairs') }}

union all

select
    {{ item_as_case() }},
    prompt_id,
    segment,
    occurred_at,
    cast(occurred_at as date) as day,
    case when failed_rules <> '' then 0e0 end as floor_score
from {{ ref('stg_judge__items') }}
where status = 'used'
