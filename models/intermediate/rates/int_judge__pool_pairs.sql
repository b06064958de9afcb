-- The pairs of each pool, a panel's by majority or cascade. The keys stay as logged, and the rest is turned to the pool's sides.
{{ config(materialized='view', meta={'empty_without': ['int_judge__pools']}) }}
{% set keys = matchup_keys() + ['pair_id', 'prompt_id', 'segment', 'is_tuned_on'] %}
{% set columns = (keys + ['length_a', 'length_b', 'format_a', 'format_b']) | join(', ') %}

with pairs as (
    select
        comparison_id,
        {{ columns }},
        scored_by,
        score_B
    from {{ ref('judge_pair_verdicts') }}

    union all

    select
        panel_id as comparison_id,
        {{ columns }},
        case when floor_score is not null then 'floor' when score_B is not null then 'judge' end as scored_by,
        score_B
    from {{ ref('int_judge__panel_pairs') }}
)

select
    pools.pool_id,
    pools.is_swapped,
    {{ qualified('pairs', keys + ['scored_by']) }},
    {% for trait in ['length', 'format'] %}
        if(pools.is_swapped, pairs.{{ trait }}_b, pairs.{{ trait }}_a) as {{ trait }}_a,
        if(pools.is_swapped, pairs.{{ trait }}_a, pairs.{{ trait }}_b) as {{ trait }}_b,
    {% endfor %}
    {{ turned('pairs.score_B', 'pools') }} as score_B
from pairs
inner join {{ ref('int_judge__pools') }} as pools on pairs.comparison_id = pools.part_id
