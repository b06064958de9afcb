{{ config(meta={'empty_without': ['int_judge__decision_outcomes']}) }}

with gates as (
    {% for gate in gates() %}
        select
            comparison_id,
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
    {{ comparison_columns('outcomes') }},
    gates.gate,
    cast(gates.gate_order as bigint) as gate_order,
    if(gates.status = 'block' and {{ is_listed('gates.gate', 'judge_waived_gates') }}, 'waived', gates.status) as status,
    gates.evidence,
    if(gates.status in ('pass', 'not_applicable'), 'Nothing to do.', gates.remedy) as remedy,
    nullif(gates.caveat, '') as caveat
from gates
inner join {{ ref('int_judge__decision_outcomes') }} as outcomes on gates.comparison_id = outcomes.comparison_id
