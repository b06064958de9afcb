-- The comparisons that each decision answers for: itself, or all the members of a panel.
{{ config(materialized='view') }}

select
    comparison_id as decision_id,
    comparison_id
from {{ ref('judge_winrates') }}

union all

select
    panel_id as decision_id,
    comparison_id
from {{ ref('int_judge__panel_members') }}
