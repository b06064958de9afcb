{{ config(materialized='ephemeral') if is_left_out(['panels']) }}
{{ config(meta={'empty_without': ['int_judge__panel_members']}) }}

select
    members.panel_id,
    {{ comparison_columns('comparisons') }}
from {{ ref('int_judge__panel_members') }} as members
inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
