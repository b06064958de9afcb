-- Each item's score on each day that it was scored.
{{ config(meta={'empty_without': ['int_judge__score_calls']}) }}
{% set keys = (scoring_keys() + contract_keys() + ['model', 'item_id']) | join(', ') %}

select
    {{ keys }},
    coalesce(min(prompt_id), item_id) as prompt_id,
    {{ item_source_id('calls') }} as source_id,
    {{ agreed('segment') }} as segment,
    {{ traffic_day('calls') }} as day,
    avg(if(failed_rules <> '', 0e0, score)) as score,
    coalesce(max(failed_rules <> ''), false) as is_floored,
    max(pass_mark) as pass_mark
from {{ ref('int_judge__score_calls') }} as calls
where status = 'used' and {{ traffic_time('calls') }} is not null
group by {{ keys }}, {{ traffic_day('calls') }}
