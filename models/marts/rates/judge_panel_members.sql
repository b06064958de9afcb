{{ config(meta={'empty_without': ['int_judge__standings']}) }}

select
    panel_id,
    {{ comparison_columns('members') }}
from {{ ref('int_judge__standings') }} as members
where panel_id is not null
