-- Every name of a model or a judge, with its family.
with names as (
    {% for column in ['judge_model_id', 'model_a', 'model_b'] %}
        select {{ column }} as name from {{ ref('int_judge__comparisons') }}
        union distinct
    {% endfor %}
    select judge_model_id as name from {{ ref('int_judge__items') }}
    union distinct
    select model as name from {{ ref('int_judge__items') }}
)

select
    name,
    {{ model_family('name') }} as family
from names
