-- For each decision, the rows whose faults could hide a loss.
{{ config(meta={'empty_without': ['int_judge__decision_members']}) }}

with faults as (
    select
        comparison_key,
        count(*) filter (where pair_id is null) as calls_without_id,
        count(distinct case when fault = 'rival_verdict' then pair_id end) as pairs_with_rival_verdicts,
        count(distinct case when contains(rival_attributes, 'length_') or contains(rival_attributes, 'format_') then pair_id end)
            as pairs_with_rival_styles
    from {{ ref('int_judge__calls') }}
    where fault in ('no_pair_id', 'rival_verdict') or rival_attributes is not null
    group by comparison_key
)

select
    {% for count in ['calls_without_id', 'pairs_with_rival_verdicts', 'pairs_with_rival_styles'] %}
        coalesce(sum(faults.{{ count }}), 0) as {{ count }},
    {% endfor %}
    members.decision_id as faulted_id
from {{ ref('int_judge__decision_members') }} as members
inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
left join faults on comparisons.comparison_key = faults.comparison_key
group by members.decision_id
