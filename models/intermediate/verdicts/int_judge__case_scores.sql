-- Each contract's score of each pair and item, in one shape.
{{ config(materialized='view') }}

select
    {{ pair_as_case('pairs') }},
    contract_id,
    prompt_id,
    judge_score_B as score,
    is_tuned_on
from {{ ref('judge_pair_verdicts') }} as pairs

union all

select
    {{ item_as_case('items') }},
    contract_id,
    prompt_id,
    score,
    is_tuned_on
from {{ ref('int_judge__items') }} as items
