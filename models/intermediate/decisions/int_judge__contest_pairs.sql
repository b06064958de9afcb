-- A contest is what gets a decision: a comparison, or a panel by majority. These are its scored pairs.
{{ config(materialized='view') }}
{% set columns = 'experiment_id, model_a, model_b, pair_id, prompt_id, length_a, length_b, scored_by' %}

select
    comparison_id,
    {{ columns }},
    score_B
from {{ ref('judge_pair_verdicts') }}
where score_B is not null

union all

select
    panel_id as comparison_id,
    {{ columns }},
    by_majority as score_B
from {{ ref('int_judge__panel_pairs') }}
where by_majority is not null
