-- The few pairs that are more than a call in each order. Finding them by hash spares a sort of the whole log.
-- The calls of some must be read side by side: their rows differ in an attribute, or one order has several calls with ids.
{{ config(meta={'empty_without': ['int_judge__stored_calls']}) }}
{% set attributes = row_hash(pair_attributes() + ['prompt_text_id', 'text_hash']) %}

with pairs as (
    select
        {{ pair_hash('calls') }} as pair_hash,
        count(*) > 2 or (count(*) = 2 and count(case calls.presentation_order when 'BA' then 1 end) <> 1) as has_repeats,
        min({{ attributes }}) <> max({{ attributes }}) as has_rival_attributes,
        count(calls.judgment_id) > 1 as has_ids
    from {{ ref('int_judge__stored_calls') }} as calls
    group by {{ pair_hash('calls') }}
)

select
    pair_hash,
    has_rival_attributes or (has_repeats and (has_ids or {{ quote_text(setting('judge_repeats')) }} = 'latest')) as needs_comparing
from pairs
where has_rival_attributes or has_repeats
