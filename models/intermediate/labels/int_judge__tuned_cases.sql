-- The cases that each contract's rubric was tuned on. Their labels would flatter it.
{{ config(materialized='view') }}

select {{ (case_keys() + ['contract_id']) | join(', ') }} from {{ ref('int_judge__case_scores') }}
where is_tuned_on
