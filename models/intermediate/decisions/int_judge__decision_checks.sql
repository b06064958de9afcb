-- What the audit and the queue say of each decision. A panel answers for all of its members.
with members as (
    select * from {{ ref('int_judge__decision_members') }}
),

-- A check is named once, under the worst that any member shows.
worst as (
    select
        members.decision_id,
        audit.check_name,
        min(case
            when audit.status = 'fail' and not audit.is_mitigated then 1
            when audit.status = 'warn' and not audit.is_mitigated then 2
            when audit.status in ('not_measured', 'too_few') then 3
        end) as severity,
        max(audit.check_name = 'judge_health' and audit.status = 'fail') as is_unhealthy
    from members
    inner join {{ ref('judge_audit') }} as audit on members.comparison_id = audit.comparison_id
    group by members.decision_id, audit.check_name
),

audits as (
    select
        decision_id,
        {{ listed_checks('severity = 1') }} as failed_checks,
        {{ listed_checks('severity = 2') }} as warned_checks,
        {{ listed_checks('severity = 3') }} as unmeasured_checks,
        max(is_unhealthy) as is_unhealthy
    from worst
    group by decision_id
),

queued as (
    select
        comparison_id,
        count(*) as calls
    from {{ ref('judge_queue') }}
    group by comparison_id
),

conduct as (
    select
        members.decision_id,
        min(subjects.is_order_balanced) as is_order_balanced,
        max(slots.slot_share) as flip_rate,
        coalesce(sum(queued.calls), 0) as queued_calls
    from members
    inner join {{ ref('int_judge__audit_subjects') }} as subjects on members.comparison_id = subjects.comparison_id
    inner join {{ ref('judge_position_bias') }} as slots on members.comparison_id = slots.comparison_id
    left join queued on members.comparison_id = queued.comparison_id
    group by members.decision_id
)

select
    audits.*,
    conduct.is_order_balanced,
    conduct.queued_calls,
    audits.is_unhealthy or coalesce(conduct.flip_rate > 0.5e0, false) as is_judge_broken
from audits
inner join conduct on audits.decision_id = conduct.decision_id
