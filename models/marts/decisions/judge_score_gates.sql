-- Each gate as it counts in the whole launch.
{{ config(meta={'empty_without': ['int_judge__checks']}) }}

with gates as (
    select
        {{ comparison_columns('leads', 'claim_id') }},
        {{ qualified('checks', ['gate', 'gate_order', 'status', 'evidence', 'remedy', 'caveat', 'evidence_codes']) }},
        case
            when status <> 'block' then null
            when is_part and gate not in ('minimum', 'direction', 'same_test', 'criteria') then 'not_applicable'
            when gate = 'regression' and is_suite and launch_objection is null then 'pass'
        end as excused_as,
        own_objection in ('loss', 'likely') and not is_part as has_fallen
    from {{ ref('int_judge__checks') }} as checks
    inner join {{ ref('int_judge__leads') }} as leads on {{ same_keys('checks', 'leads', ['claim_id', 'goal']) }}
    where not leads.is_pairs and checks.goal = {{ launch_goal('false') }}
)

select
    {{ comparison_columns('gates') }},
    gate,
    gate_order,
    coalesce(excused_as, status) as status,
    evidence,
    if(excused_as is null, remedy, {{ message('next.nothing') }}) as remedy,
    if(excused_as = 'pass' and has_fallen, {{ message('launch.fall_may_be_chance') }}, caveat) as caveat,
    evidence_codes
from gates
