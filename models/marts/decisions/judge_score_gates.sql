{{ config(meta={'empty_without': ['int_judge__checks']}) }}

with gates as (
    select
        {{ comparison_columns('claims', 'claim_id') }},
        {{ qualified('checks', ['gate', 'gate_order', 'status', 'evidence', 'remedy', 'caveat', 'evidence_codes']) }},
        checks.gate = 'regression' and checks.goal = 'no_regression' and claims.may_be_chance as may_be_chance
    from {{ ref('int_judge__checks') }} as checks
    inner join {{ ref('int_judge__claims') }} as claims on checks.claim_id = claims.claim_id
    where not claims.is_pairs and checks.goal = {{ launch_goal('false') }}
)

select
    {{ comparison_columns('gates') }},
    gate,
    gate_order,
    if(may_be_chance, 'pass', status) as status,
    evidence,
    if(may_be_chance, {{ message('next.nothing') }}, remedy) as remedy,
    if(may_be_chance, {{ message('scores.fall_may_be_chance') }}, caveat) as caveat,
    evidence_codes
from gates
