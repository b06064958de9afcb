-- No check may fail unmitigated. A panel answers for all of its members, and names a check once, under its worst.
with claims as (
    {{ doubted_claims(['missing_lost']) }}
),

checks as (
    select
        claims.comparison_id as decision_id,
        claims.goal as own_goal,
        audit.comparison_id as member_id,
        audit.check_name,
        round(abs(audit.effect - audit.effect_limit), 9) as distance,
        case
            when audit.status in ('not_measured', 'too_few') then 4
            when audit.status = 'pass' or audit.is_mitigated then null
            when audit.status = 'warn' then 3
            -- Calls that fail cannot have made a lead that holds without them.
            when audit.check_name = 'judge_health' and not audit.is_stuck and claims.has_lead and claims.holds is not false then 2
            when audit.check_name in ('judge_health', 'drift') then 1
            when audit.check_name = 'human_agreement' and {{ is_own_limit('human_agreement', 'audit.rubric_version') }} then 1
            when audit.check_name = 'human_agreement' and audit.effect_high < 0.2e0 then 1
            when claims.do_people_confirm then 2
            -- Noise pulls a rate toward 50%, so it makes no lead. It does make a worse model look as good.
            when
                audit.check_name = 'human_agreement' and claims.goal = 'better' and claims.has_lead
                and coalesce(claims.people_rate > 0.5e0, true) then 2
            else 1
        end as severity
    from claims
    inner join {{ ref('int_judge__decision_members') }} as members on claims.comparison_id = members.decision_id
    inner join {{ ref('int_judge__audit_checks') }} as audit on members.comparison_id = audit.comparison_id
    qualify row_number() over (
        partition by claims.comparison_id, claims.goal, audit.check_name
        order by severity asc nulls last, distance desc nulls last, member_id asc
    ) = 1
),

lists as (
    select
        decision_id,
        own_goal,
        {% for name in ['failed', 'outweighed', 'warned', 'unmeasured'] %}
            {{ joined('case severity when ' ~ loop.index ~ ' then checks.check_name end', ', ', 'checks.check_name') }} as {{ name }},
        {% endfor %}
        {{ joined('case severity when 1 then advice end', ' ', 'checks.check_name') }} as advice
    from checks
    inner join {{ ref('judge_audit') }} as worded on checks.member_id = worded.comparison_id and checks.check_name = worded.check_name
    group by decision_id, own_goal
)

select
    decision_id as comparison_id,
    own_goal as goal,
    case when failed is null then 'pass' when own_goal = 'no_regression' then 'not_applicable' else 'block' end as status,
    coalesce('The judge fails these checks, and nothing makes up for them: ' || failed, 'No failed check could explain the lead') || '.'
        as evidence,
    'Mend the judge, then judge again. ' || advice as remedy,
    concat_ws(
        ' ', 'The judge fails these checks, which cannot explain the lead: ' || outweighed || '.',
        'These checks of the judge give a warning: ' || warned || '.',
        'These checks of the judge lack data: ' || unmeasured || '.'
    ) as caveat
from lists
