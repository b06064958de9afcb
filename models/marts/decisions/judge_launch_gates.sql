{{ config(meta={'empty_without': ['int_judge__gate_results']}) }}

select
    {{ comparison_columns('outcomes') }},
    {{ qualified('gates', ['gate', 'gate_order', 'status', 'evidence', 'remedy', 'caveat']) }}
from {{ ref('int_judge__gate_results') }} as gates
inner join {{ ref('int_judge__decision_outcomes') }} as outcomes on gates.comparison_id = outcomes.comparison_id
where gates.goal = {{ launch_goal('true') }}
