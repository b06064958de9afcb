-- For each decision, the rows whose faults could hide a loss.
with faults as (
    select
        comparison_id,
        count(*) filter (where pair_id is null) as calls_without_id,
        count(distinct case when reason like '%more than one verdict' then pair_id end) as pairs_with_rival_verdicts,
        count(distinct case when reason like '%differ in length%' or reason like '%differ in format%' then pair_id end)
            as pairs_with_rival_styles
    from {{ ref('judge_calls') }}
    where reason is not null and status not in ('judge_error', 'skipped')
    group by comparison_id
)

select
    {% for count in ['calls_without_id', 'pairs_with_rival_verdicts', 'pairs_with_rival_styles'] %}
        coalesce(sum(faults.{{ count }}), 0) as {{ count }},
    {% endfor %}
    members.decision_id as faulted_id
from {{ ref('int_judge__decision_members') }} as members
left join faults on members.comparison_id = faults.comparison_id
group by members.decision_id
