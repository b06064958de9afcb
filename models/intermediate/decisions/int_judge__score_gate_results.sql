-- Every gate for every subject of scores and goal.
{{ config(meta={'empty_without': ['int_judge__score_subjects']}) }}
{% set by_goal = ['regression', 'responses', 'audit'] %}

with gates as (
    {% for gate in score_gates() %}
        select
            {{ qualified('results', ['comparison_id', 'status', 'evidence', 'remedy', 'caveat']) }},
            {{ 'results' if gate in by_goal else 'goals' }}.goal,
            '{{ gate }}' as gate,
            {{ loop.index }} as gate_order
        from {{ ref('int_judge__score_gate_' ~ gate) }} as results
        {{ 'cross join ' ~ goal_rows() if gate not in by_goal }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A dropped criterion is for the gate criteria alone, so that it can be waived.
explained as (
    select
        gates.*,
        gates.gate = 'regression' and not outcomes.is_regression and outcomes.lack = 'no_score' as is_explained
    from gates
    inner join {{ ref('int_judge__score_subjects') }} as subjects on gates.comparison_id = subjects.comparison_id
    left join {{ ref('int_judge__score_outcomes') }} as outcomes on gates.comparison_id = outcomes.comparison_id
)

select
    comparison_id,
    goal,
    gate,
    cast(gate_order as bigint) as gate_order,
    case
        when is_explained then 'not_applicable'
        when status = 'block' and {{ is_listed('gate', 'judge_waived_gates') }} then 'waived'
        else status
    end as status,
    evidence,
    if(is_explained or status in ('pass', 'not_applicable'), 'Nothing to do.', remedy) as remedy,
    nullif(caveat, '') as caveat
from explained
