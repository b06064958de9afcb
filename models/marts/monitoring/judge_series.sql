{{ config(meta={'empty_without': ['int_judge__series']}) }}

with weeks as (
    select * from {{ ref('int_judge__day_tests') }}
    where measure = 'score' and span = 7
),

series as (
    select
        *,
        concat_ws(
            ' ', case status when 'no_history' then 'series.no_history' when 'too_few' then 'series.too_few' end,
            if(stray_calls = 0 and last_day is null, 'series.empty', 'series.strays'), 'series.undated'
        ) as reason_codes
    from {{ ref('int_judge__series') }}
)

select
    {{ qualified('series', ['series_id', 'experiment_id', 'criterion', 'task', 'model']) }},
    nullif(series.incumbent_model, '') as incumbent_model,
    {{ qualified('series', ['contract_id', 'first_day', 'last_day', 'day_count', 'overdue_on']) }},
    weeks.mean_before as earlier_mean,
    weeks.mean_after as week_mean,
    series.status,
    {{ sentences(
        'reason_codes', named(
            days=counted('series.day_count', 'day'), strays=counted('nullif(series.stray_calls, 0)', 'call'),
            undated=counted('nullif(series.undated_floors, 0)', 'case')
        )
    ) }} as reason
from series
cross join {{ all_templates(ref('int_judge__messages')) }}
left join weeks on series.series_id = weeks.series_id and series.last_day = weeks.day
