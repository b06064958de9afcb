-- Each series as it stands: its latest day, model and judge, and whether that day could be tested.
{{ config(meta={'empty_without': ['int_judge__series_sources']}) }}
{% set days = ref('int_judge__series_days') %}

with series as (
    select
        {{ (['series_id', 'incumbent_model'] + question_keys()) | join(', ') }},
        max(model) as model
    from {{ ref('int_judge__series_sources') }}
    group by {{ (['series_id', 'incumbent_model'] + question_keys()) | join(', ') }}
),

gaps as (
    select
        *,
        {{ day_number('day') }} - lag({{ day_number('day') }}) over (partition by series_id order by day) as gap,
        row_number() over (partition by series_id order by day desc) as recency,
        count(*) over (partition by series_id) as day_count,
        min(day) over (partition by series_id) as first_day,
        sum(cases) over (partition by series_id) as all_cases
    from {{ days }}
),

-- The third longest of the latest gaps, so that weekends count as usual and an outage does not.
rhythms as (
    select
        series_id,
        min(gap) as usual_gap
    from (
        select
            *,
            row_number() over (partition by series_id order by gap desc) as place
        from gaps
        where recency <= 28 and gap is not null
    ) as ranked
    where place <= 3
    group by series_id
),

tested as (
    select distinct
        series_id,
        day
    from {{ ref('int_judge__day_tests') }}
    where is_tested and measure in ('score', 'unbridged')
),

strays as (
    select
        sources.series_id,
        sum(calls.calls) filter (where calls.day is null or calls.day > {{ today() }} + 1) as stray_calls,
        sum(calls.calls) as calls
    from {{ ref('int_judge__call_days') }} as calls
    inner join {{ ref('int_judge__series_sources') }} as sources on calls.source_id = sources.source_id
    group by sources.series_id
),

undated_floors as (
    select
        sources.series_id,
        count(distinct listed.case_id) as cases
    from {{ ref('int_judge__listed_days') }} as listed
    inner join {{ ref('int_judge__series_sources') }} as sources on {{ same_keys('listed', 'sources', matchup_keys() + ['task']) }}
    where listed.floor_score is not null and listed.day is null
    group by sources.series_id
)

select
    {{ qualified('series', ['series_id', 'incumbent_model'] + question_keys()) }},
    coalesce(latest.model, series.model) as model,
    {{ qualified('latest', ['contract_id', 'first_day', 'era']) }},
    latest.day as last_day,
    coalesce(latest.day_count, 0) as day_count,
    case when latest.day_count >= 3 then latest.day + cast(rhythms.usual_gap + 2 as int) end as overdue_on,
    cast(coalesce(strays.stray_calls, 0) as bigint) as stray_calls,
    coalesce(undated_floors.cases, 0) as undated_floors,
    case
        when latest.day is null or 10 * strays.stray_calls > strays.calls then 'no_times'
        when latest.day_count < 8 then 'no_history'
        when 50 * undated_floors.cases > latest.all_cases then 'undated_floor'
        when tested.day is null then 'too_few'
        else 'watched'
    end as status
from series
inner join strays on series.series_id = strays.series_id
left join gaps as latest on series.series_id = latest.series_id and latest.recency = 1
left join rhythms on series.series_id = rhythms.series_id
left join tested on series.series_id = tested.series_id and latest.day = tested.day
left join undated_floors on series.series_id = undated_floors.series_id
