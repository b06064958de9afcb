-- Every gate for every decision and goal.
{{ config(meta={'empty_without': ['int_judge__claims']}) }}

with gates as (
    {% for gate in gates() %}
        select
            comparison_id,
            goal,
            '{{ gate }}' as gate,
            {{ loop.index }} as gate_order,
            status,
            evidence,
            remedy,
            caveat
        from {{ ref('int_judge__gate_' ~ gate) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    comparison_id,
    goal,
    gate,
    cast(gate_order as bigint) as gate_order,
    if(status = 'block' and {{ is_listed('gate', 'judge_waived_gates') }}, 'waived', status) as status,
    evidence,
    if(status in ('pass', 'not_applicable'), 'Nothing to do.', remedy) as remedy,
    nullif(caveat, '') as caveat
from gates
