-- The pairs and items that a judge saw, on their days and in one shape. A pair's score is B's.
{{ config(materialized='view') }}

select
    comparison_id as source_id,
    pair_id as case_id,
    prompt_id,
    segment,
    happened_at,
    cast(happened_at as date) as day,
    score_B as score,
    is_floored,
    cast(null as boolean) as has_passed
from {{ ref('int_judge__rounds') }}

union all

select
    source_id,
    item_id as case_id,
    prompt_id,
    segment,
    cast(day as timestamp) as happened_at,
    day,
    score,
    is_floored,
    not is_floored and {{ passes('score', 'pass_mark') }} as has_passed
from {{ ref('int_judge__item_days') }}
