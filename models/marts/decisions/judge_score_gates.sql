{{ config(materialized='ephemeral') if is_left_out(['scores']) }}
{{ config(meta={'empty_without': ['int_judge__score_gate_results']}) }}

with gates as (
    select
        {{ comparison_columns('subjects') }},
        {{ qualified('gates', ['gate', 'gate_order', 'status', 'evidence', 'remedy', 'caveat']) }},
        gates.gate = 'regression' and gates.goal = 'no_regression' and outcomes.may_be_chance as may_be_chance
    from {{ ref('int_judge__score_gate_results') }} as gates
    inner join {{ ref('int_judge__score_subjects') }} as subjects on gates.comparison_id = subjects.comparison_id
    left join {{ ref('int_judge__score_outcomes') }} as outcomes on gates.comparison_id = outcomes.comparison_id
    where gates.goal = {{ launch_goal('false') }}
)

select
    {{ comparison_columns('gates') }},
    gate,
    gate_order,
    if(may_be_chance, 'pass', status) as status,
    evidence,
    if(may_be_chance, 'Nothing to do.', remedy) as remedy,
    if(may_be_chance, 'Among this many comparisons the fall may be chance.', caveat) as caveat
from gates
