-- Each item's score on each day that it was scored.
{{ config(meta={'empty_without': ['int_judge__score_calls']}) }}

with sources as (
    select
        {{ (scoring_keys() + ['model']) | join(', ') }},
        {{ item_source_id('calls') }} as source_id
    from {{ ref('int_judge__score_calls') }} as calls
    group by {{ (scoring_keys() + ['model']) | join(', ') }}
)

select
    sources.source_id,
    item_id,
    coalesce(min(prompt_id), item_id) as prompt_id,
    {{ agreed('segment') }} as segment,
    {{ traffic_day('calls') }} as day,
    avg(if(failed_rules <> '', 0e0, score)) as score,
    coalesce(max(failed_rules <> ''), false) as is_floored,
    max(pass_mark) as pass_mark
from {{ ref('int_judge__score_calls') }} as calls
inner join sources on {{ same_keys('calls', 'sources', scoring_keys() + ['model']) }}
where status = 'used' and {{ traffic_time('calls') }} is not null
group by sources.source_id, item_id, {{ traffic_day('calls') }}
