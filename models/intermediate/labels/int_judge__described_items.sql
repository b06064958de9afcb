-- Each item with what people said of it, and the families of its model and judge.
{{ config(materialized='view', meta={'empty_without': ['int_judge__items']}) }}

select
    items.*,
    humans.human_score,
    humans.labeled_at,
    case when items.length > 0 then log2(items.length) end as log_length,
    judges.family as judge_family,
    models.family as model_family,
    {{ is_same_family('judges.family', 'models.family') }} as is_own_family
from {{ ref('int_judge__items') }} as items
inner join {{ ref('int_judge__families') }} as judges on items.judge_model_id = judges.name
inner join {{ ref('int_judge__families') }} as models on items.model = models.name
left join {{ ref('int_judge__case_labels') }} as humans
    on not (humans.is_targeted or items.is_tuned_on) and {{ is_case_of_item('humans', 'items') }}
