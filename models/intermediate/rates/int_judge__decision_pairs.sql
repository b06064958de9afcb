-- The scored pairs of each comparison, and of each panel by majority.
{{ config(materialized='view') }}
{% set columns = (matchup_keys() + ['pair_id', 'prompt_id', 'length_a', 'length_b', 'scored_by']) | join(', ') %}

select
    comparison_id,
    false as is_panel,
    {{ columns }},
    score_B
from {{ ref('judge_pair_verdicts') }}
where score_B is not null

union all

select
    panel_id as comparison_id,
    true as is_panel,
    {{ columns }},
    by_majority as score_B
from {{ ref('int_judge__panel_pairs') }}
where by_majority is not null
