-- Scored pairs and items in one shape. An item's model is in model_a.
{{ config(materialized='view') }}

select
    experiment_id,
    contract_id,
    'default' as criterion,
    'pairwise' as task,
    model_a,
    model_b,
    pair_id as unit_id,
    prompt_id,
    judge_score_B as score,
    {{ side_of_score('judge_score_B') }} as verdict
from {{ ref('judge_pair_verdicts') }}
where judge_score_B is not null

union all

select
    experiment_id,
    contract_id,
    criterion,
    'pointwise' as task,
    model as model_a,
    '' as model_b,
    item_id as unit_id,
    prompt_id,
    score,
    {{ pass_or_fail('score') }} as verdict
from {{ ref('int_judge__items') }}
where score is not null
