-- The few pairs whose calls must be read side by side: their rows differ in an attribute, or
-- one order has several calls with ids. Finding them by hash spares a sort of the whole log.
{{ config(meta={'empty_without': ['int_judge__stored_calls']}) }}
{% set attributes = row_hash(pair_attributes() + ['prompt_text_id', 'text_hash']) %}

select {{ row_hash(['comparison_key', 'pair_id']) }} as pair_hash
from {{ ref('int_judge__stored_calls') }}
group by {{ row_hash(['comparison_key', 'pair_id']) }}
having
    min({{ attributes }}) <> max({{ attributes }})
    or count(judgment_id) > 2
    or (count(judgment_id) = 2 and (count(*) > 2 or sum(case presentation_order when 'AB' then 1 when 'BA' then 2 else 0 end) <> 3))
