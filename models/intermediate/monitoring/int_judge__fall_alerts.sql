-- The falls as alerts. One that the team has accepted sets a new level, and a further fall from there is a new alert.
{{ config(meta={'empty_without': ['int_judge__caused_falls']}) }}
{% set tests = ref('int_judge__day_tests') %}
{% set fall = line_keys() + ['opened_on'] %}
{% set shared = line_keys() + ['alert_key', 'kind', 'model', 'mean_now'] %}

with accepted as (
    {{ accepted_alerts() }}
),

latest as (
    select * from {{ tests }}
    where span = 3
    qualify day = max(day) over (partition by {{ line_keys() | join(', ') }})
),

placed as (
    select
        falls.*,
        {{ qualified('series', ['experiment_id', 'criterion', 'incumbent_model', 'task']) }},
        coalesce(days.model, series.model) as model,
        latest.mean_after as mean_now,
        latest.day as latest_day
    from {{ ref('int_judge__caused_falls') }} as falls
    inner join {{ ref('int_judge__series') }} as series on falls.series_id = series.series_id
    inner join latest on {{ same_keys('falls', 'latest', line_keys()) }}
    left join {{ ref('int_judge__series_days') }} as days on falls.series_id = days.series_id and falls.opened_on = days.day
),

falls as (
    select
        *,
        {{ alert_key('placed', "concat_ws('|', placed.task, placed.measure, placed.segment_by, placed.segment)") }} as alert_key,
        case
            when cause is not null then if(task = 'pairwise', 'winrate_drop', 'score_drop')
            when measure = 'agreement' then 'agreement_drop'
            when measure = 'floor' then 'floor_failures'
            when measure = 'errors' then 'judge_errors'
            else 'below_minimum'
        end as kind
    from placed
),

acceptances as (
    select
        {{ qualified('falls', fall) }},
        greatest(max(accepted.accepted_on), falls.opened_on) as accepted_on
    from falls
    inner join accepted
        on falls.alert_key = accepted.alert_key and accepted.accepted_on between falls.opened_on - 3 and falls.latest_day
    where falls.closed_on is null
    group by {{ qualified('falls', fall) }}
),

levels as (
    select
        {{ qualified('acceptances', fall + ['accepted_on']) }},
        min(tests.mean_after) as accepted_mean
    from acceptances
    inner join {{ tests }} as tests
        on
            {{ same_keys('acceptances', 'tests', line_keys()) }}
            and tests.day between acceptances.accepted_on and acceptances.accepted_on + 3
    where tests.span = 3
    group by {{ qualified('acceptances', fall + ['accepted_on']) }}
),

alerts as (
    select
        {{ (shared + ['cause', 'mix_by', 'fallen_segments', 'opened_on', 'first_day', 'mean_before', 'mean_after']) | join(', ') }},
        -- A new judge's scale is there to stay, so that news is over after a week.
        case when cause = 'judge' and latest_day >= opened_on + 7 then least(closed_on, opened_on + 7) else closed_on end
            as closed_on
    from falls

    union all

    select
        {{ qualified('falls', shared) }},
        case when falls.cause is not null then 'model' end as cause,
        {{ nulls(['mix_by', 'fallen_segments']) }},
        tests.day as opened_on,
        tests.first_day,
        levels.accepted_mean as mean_before,
        tests.mean_after,
        case
            when levels.accepted_mean - falls.mean_now < greatest(tests.margin, (levels.accepted_mean - tests.mean_after) / 4)
                then falls.latest_day
        end as closed_on
    from falls
    inner join levels on {{ same_keys('falls', 'levels', fall) }}
    inner join {{ tests }} as tests on {{ same_keys('falls', 'tests', line_keys()) }} and levels.accepted_on + 3 < tests.day
    -- The days before the first fall tell how much days differ.
    inner join {{ tests }} as clean on {{ same_keys('tests', 'clean', line_keys() + ['span']) }} and falls.opened_on = clean.day
    where
        tests.is_tested and clean.is_tested
        and levels.accepted_mean - tests.mean_after > greatest(tests.margin, 4.5e0 * clean.standard_error)
    qualify row_number() over (partition by {{ qualified('falls', fall) }} order by tests.day, tests.span) = 1
),

-- A fall began on the day from which the loss so far is surest. One that has closed is measured up to its opening.
onsets as (
    select
        {{ qualified('alerts', fall) }},
        days.day,
        sum(days.size / (days.size + 50e0) * days.mean) over since / sum(days.size / (days.size + 50e0)) over since as mean_since,
        sum(days.size / (days.size + 50e0) * (alerts.mean_before - days.mean)) over since
        / sqrt(sum(days.size / (days.size + 50e0)) over since) as sureness
    from alerts
    inner join {{ ref('int_judge__measures') }} as days
        on
            {{ same_keys('alerts', 'days', line_keys()) }} and alerts.first_day - 14 <= days.day
            and (alerts.closed_on is null or alerts.opened_on >= days.day)
    window since as (partition by {{ qualified('alerts', fall) }} order by days.day desc)
)

select
    {{ qualified('alerts', shared + ['cause', 'mix_by', 'fallen_segments', 'opened_on', 'closed_on', 'mean_before']) }},
    onsets.day as first_day,
    onsets.mean_since as mean_after
from alerts
inner join onsets on {{ same_keys('alerts', 'onsets', fall) }} and alerts.opened_on >= onsets.day
qualify row_number() over (partition by {{ qualified('alerts', fall) }} order by round(onsets.sureness, 9) desc, onsets.day desc) = 1
