-- Every scored pair and item on its day.
{{ config(materialized='view') }}

select * from {{ ref('int_judge__judged_days') }}
union all
select * from {{ ref('int_judge__floored_days') }}
