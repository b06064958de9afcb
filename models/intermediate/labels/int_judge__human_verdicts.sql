-- The labels that a figure may rest on. A targeted one was picked for looking wrong.
{{ config(materialized='view', meta={'empty_without': ['int_judge__case_labels']}) }}

select * from {{ ref('int_judge__case_labels') }}
where not is_targeted
