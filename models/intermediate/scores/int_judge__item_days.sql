-- Each item's score on each day that it was scored.
{{ config(meta={'empty_without': ['int_judge__score_calls']}) }}
{% set keys = (scoring_keys() + contract_keys() + ['model', 'item_id']) | join(', ') %}

select
    {{ keys }},
    coalesce(min(prompt_id), item_id) as prompt_id,
    cast(judged_at as date) as day,
    avg(if(failed_rules <> '', 0e0, score)) as score
from {{ ref('int_judge__score_calls') }}
where status = 'used' and judged_at is not null
group by {{ keys }}, cast(judged_at as date)
