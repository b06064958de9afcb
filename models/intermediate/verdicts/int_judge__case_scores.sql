-- Each contract's score of each pair and item, in one shape.
{{ config(materialized='view') }}

select
    {{ matchup_keys() | join(', ') }},
    'pairwise' as task,
    pair_id as case_id,
    contract_id,
    prompt_id,
    judge_score_B as score
from {{ ref('judge_pair_verdicts') }}

union all

select
    experiment_id,
    model as model_a,
    '' as model_b,
    criterion,
    'pointwise' as task,
    item_id as case_id,
    contract_id,
    prompt_id,
    score
from {{ ref('int_judge__items') }}
