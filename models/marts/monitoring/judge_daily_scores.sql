{{ config(meta={'empty_without': ['int_judge__daily_means']}) }}

with changes as (
    select
        segment as source_id,
        day,
        max(has_moved) as has_changed
    from {{ ref('int_judge__day_tests') }}
    where measure = 'source' and is_tested
    group by segment, day
)

select
    {{ qualified('sources', ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion']) }},
    days.day,
    days.day_count as scored_items,
    days.day_mean as mean_score,
    days.week_count as week_items,
    {{ estimate_columns('days', 'week_mean', 'week_mean_score') }},
    days.earlier_mean as earlier_mean_score,
    changes.has_changed,
    case when changes.has_changed is null then {{ message('day.untested') }} end as reason,
    sources.series_id,
    {{ clip('(watched.intercept + watched.slope * watched.mean)') }} as bridged_mean_score,
    watched.scale_contract_id
from {{ ref('int_judge__daily_means') }} as days
inner join {{ ref('int_judge__series_sources') }} as sources on days.source_id = sources.source_id
left join changes on {{ same_keys('days', 'changes', ['source_id', 'day']) }}
left join {{ ref('int_judge__series_days') }} as watched
    on {{ same_keys('sources', 'watched', ['series_id', 'contract_id', 'model']) }} and days.day = watched.day
where sources.task = 'pointwise'
