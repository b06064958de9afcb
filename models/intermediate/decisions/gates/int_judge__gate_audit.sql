-- No check may fail unmitigated. A panel answers for all of its members, and names a check once, under its worst.
with worst as (
    select
        members.decision_id,
        audit.check_name,
        audit.advice,
        case
            when audit.status = 'fail' and not audit.is_mitigated then 1
            when audit.status = 'warn' and not audit.is_mitigated then 2
            when audit.status in ('not_measured', 'too_few') then 3
        end as severity
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('judge_audit') }} as audit on members.comparison_id = audit.comparison_id
    qualify row_number() over (
        partition by members.decision_id, audit.check_name
        order by severity asc nulls last, round(abs(audit.effect - audit.effect_limit), 9) desc nulls last, audit.comparison_id asc
    ) = 1
),

lists as (
    select
        decision_id,
        {% for name in ['failed', 'warned', 'unmeasured'] %}
            {{ joined('case severity when ' ~ loop.index ~ ' then check_name end', ', ', 'check_name') }} as {{ name }},
        {% endfor %}
        {{ joined('case severity when 1 then advice end', ' ', 'check_name') }} as advice
    from worst
    group by decision_id
)

select
    decision_id as comparison_id,
    if(failed is null, 'pass', 'block') as status,
    coalesce('The judge fails these checks, and nothing mitigates them: ' || failed, 'No check fails unmitigated') || '.' as evidence,
    'Mend the judge, then judge again. ' || advice as remedy,
    concat_ws(' ', 'The audit warns of: ' || warned || '.', 'Not measured, or on too few pairs: ' || unmeasured || '.') as caveat
from lists
