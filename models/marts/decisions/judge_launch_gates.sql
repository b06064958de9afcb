{{ config(meta={'empty_without': ['int_judge__checks']}) }}

select
    {{ comparison_columns('claims', 'claim_id') }},
    {{ qualified('checks', ['gate', 'gate_order', 'status', 'evidence', 'remedy', 'caveat', 'evidence_codes']) }}
from {{ ref('int_judge__checks') }} as checks
inner join {{ ref('int_judge__claims') }} as claims on checks.claim_id = claims.claim_id
where claims.is_pairs and checks.goal = {{ launch_goal('true') }}
