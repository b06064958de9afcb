-- Every name of a scored model or its judge, with its family.
{{ config(meta={'empty_without': ['int_judge__items']}) }}

with names as (
    select judge_model_id as name from {{ ref('int_judge__items') }}
    union distinct
    select model as name from {{ ref('int_judge__items') }}
)

select
    name,
    {{ model_family('name') }} as family
from names
