{{ config(meta={'empty_without': ['int_judge__score_calls']}) }}
{% set keys = ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion'] %}

with items as (
    select
        {{ keys | join(', ') }},
        coalesce(min(prompt_id), item_id) as prompt_id,
        cast(judged_at as date) as day,
        avg(if(failed_rules <> '', 0e0, score)) as score
    from {{ ref('int_judge__score_calls') }}
    where status = 'used'
    group by {{ keys | join(', ') }}, item_id, cast(judged_at as date)
),

days as (
    {{ daily_means('items', 'score', keys, 'day', 'prompt_id') }}
)

select
    {{ qualified('days', keys + ['day']) }},
    days.day_count as scored_items,
    days.day_mean as mean_score,
    days.week_count as week_items,
    {{ estimate_columns('days', 'week_mean', 'week_mean_score') }},
    days.earlier_mean as earlier_mean_score,
    days.has_changed,
    days.reason
from days
