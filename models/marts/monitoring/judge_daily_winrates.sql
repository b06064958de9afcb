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
    {{ comparison_columns('comparisons') }},
    days.day,
    days.day_count as scored_pairs,
    days.day_mean as winrate_B,
    days.week_count as week_pairs,
    {{ estimate_columns('days', 'week_mean', 'week_winrate_B') }},
    days.earlier_mean as earlier_winrate_B,
    changes.has_changed,
    case when changes.has_changed is null then {{ message('day.untested') }} end as reason,
    sources.series_id,
    sources.model as candidate_model,
    {{ clip('(watched.intercept + watched.slope * watched.mean)') }} as bridged_winrate,
    watched.scale_contract_id
from {{ ref('int_judge__daily_means') }} as days
inner join {{ ref('int_judge__comparisons') }} as comparisons on days.source_id = comparisons.comparison_id
left join {{ ref('int_judge__series_sources') }} as sources on days.source_id = sources.source_id
left join changes on {{ same_keys('days', 'changes', ['source_id', 'day']) }}
left join {{ ref('int_judge__series_days') }} as watched
    on {{ same_keys('sources', 'watched', ['series_id', 'contract_id', 'model']) }} and days.day = watched.day
