{{ config(materialized='ephemeral') if is_left_out(['monitoring']) }}
{{ config(meta={'empty_without': ['int_judge__series']}) }}

with weeks as (
    select * from {{ ref('int_judge__day_tests') }}
    where measure = 'score' and span = 7
)

select
    {{ qualified('series', ['series_id', 'experiment_id', 'criterion', 'task', 'model']) }},
    nullif(series.incumbent_model, '') as incumbent_model,
    {{ qualified('series', ['contract_id', 'first_day', 'last_day', 'day_count', 'overdue_on']) }},
    weeks.mean_before as earlier_mean,
    weeks.mean_after as week_mean,
    series.status,
    nullif(concat_ws(
        ' ',
        case series.status
            when 'no_history'
                then 'It has ' || {{ counted('series.day_count', 'day') }} || ' of traffic, and a drop can be told from the eighth.'
            when 'too_few' then 'Its latest days have under {{ min_prompts() }} scored cases. Score more of the traffic.'
        end,
        case
            when series.stray_calls > 0
                then
                    'Calls with no time, or with one that lies ahead: ' || {{ whole_number('series.stray_calls') }}
                    || '. Log occurred_at or judged_at.'
            when series.last_day is null then 'It has no scored case.'
        end,
        case
            when series.undated_floors > 0
                then
                    'Cases that broke a floor rule and are on no day: ' || {{ whole_number('series.undated_floors') }}
                    || '. Give them occurred_at.'
        end
    ), '') as reason
from {{ ref('int_judge__series') }} as series
left join weeks on series.series_id = weeks.series_id and series.last_day = weeks.day
