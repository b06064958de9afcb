-- The side of each comparison that its judge may favour: the judge itself, as named or as served, or else the only one of its family.
{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}

with names as (
    select distinct
        uses.subject_id,
        if(kinds.is_served, uses.served_model_id, uses.judge_model_id) as name
    from {{ ref('int_judge__contract_use') }} as uses
    cross join (values (true), (false)) as kinds (is_served)
),

families as (
    select
        *,
        {{ model_family('name') }} as family
    from names
    where name is not null
),

closeness as (
    select
        {% for side in 'ab' %}
            max(case
                when names.name = 'unknown' then 0
                when lower(names.name) = lower(comparisons.model_{{ side }}) then 3
                when {{ bare_model_name('names.name') }} = {{ bare_model_name('comparisons.model_' ~ side) }} then 2
                when {{ is_same_family('names.family', 'comparisons.family_' ~ side) }} then 1
                else 0
            end) as to_{{ side }},
        {% endfor %}
        comparisons.comparison_id
    from {{ ref('int_judge__comparisons') }} as comparisons
    inner join families as names on comparisons.comparison_id = names.subject_id
    group by comparisons.comparison_id
)

select
    comparison_id,
    case when to_a > to_b then 'A' when to_b > to_a then 'B' end as kin_side,
    greatest(to_a, to_b) > 1 as is_own_judge
from closeness
