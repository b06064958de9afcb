-- The comparisons of each contract and criterion in which some model met two others.
{{ config(meta={'empty_without': ['judge_winrates']}) }}
{% set keys = scoring_keys() | join(', ') %}

with comparisons as (
    select * from {{ ref('judge_winrates') }}
    where scored_pairs > 0 and model_a <> model_b and 'unknown' not in (model_a, model_b)
),

meetings as (
    {% for model, other in [('model_a', 'model_b'), ('model_b', 'model_a')] %}
        select
            {{ keys }},
            {{ model }} as model,
            {{ other }} as other
        from comparisons
        {{ 'union distinct' if loop.first }}
    {% endfor %}
),

arenas as (
    select distinct {{ keys }} from meetings
    qualify count(*) over (partition by {{ keys }}, model) > 1
)

select {{ comparison_columns('comparisons') }}
from comparisons
inner join arenas on {{ same_keys('comparisons', 'arenas', scoring_keys()) }}
