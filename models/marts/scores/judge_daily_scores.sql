{{ config(meta={'empty_without': ['int_judge__item_days']}) }}
{% set keys = ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion'] %}

with days as (
    {{ daily_means(ref('int_judge__item_days'), 'score', keys, 'day', 'prompt_id') }}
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
