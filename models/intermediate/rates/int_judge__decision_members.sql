-- The comparisons that each decision answers for: those of its pool, with a panel's members in place of the panel.
{{ config(meta={'empty_without': ['int_judge__pools']}) }}

select
    pools.comparison_id as decision_id,
    coalesce(members.comparison_id, pools.part_id) as comparison_id,
    pools.is_swapped
from {{ ref('int_judge__pools') }} as pools
left join {{ ref('int_judge__panel_members') }} as members on pools.part_id = members.panel_id
where pools.is_deciding
