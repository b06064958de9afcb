-- The falls as alerts. One that the team has accepted sets a new level, and a further fall from there is a new alert.
-- A late row can move the date in an alert's id, so an acknowledged id also matches a date within three days.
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

-- The days on which a fall may have begun, and some that followed. An earlier fall of the line is no part of it.
bounded as (
    select
        *,
        greatest(first_day - 28, least(first_day, coalesce(
            lag(coalesce(closed_on, opened_on + 1)) over (partition by {{ line_keys() | join(', ') }} order by opened_on), first_day - 28
        ))) as earliest_day
    from alerts
),

-- One that has closed is measured up to its opening.
days as (
    select
        {{ qualified('bounded', fall) }},
        measures.day,
        measures.size / (measures.size + 50e0) as w,
        bounded.mean_before - measures.mean as loss,
        row_number() over (partition by {{ qualified('bounded', fall) }} order by measures.day) as place
    from bounded
    inner join {{ ref('int_judge__measures') }} as measures
        on
            {{ same_keys('bounded', 'measures', line_keys()) }} and bounded.earliest_day <= measures.day
            and (bounded.closed_on is null or bounded.opened_on >= measures.day)
),

-- From each such day, a step and slides of several lengths are fitted to the losses, by least squares. A slide takes ten days to show.
fits as (
    select
        {{ qualified('onsets', fall + ['day']) }},
        shapes.length,
        sum(days.w * days.loss * least(shapes.length, days.place - onsets.place + 1))
        / sqrt(sum(days.w * power(least(shapes.length, days.place - onsets.place + 1), 2))) as sureness
    from days as onsets
    inner join days on {{ same_keys('onsets', 'days', fall) }} and days.day between onsets.day and onsets.opened_on + 14
    cross join (values (1), (14), (28), (56)) as shapes (length)
    where onsets.day <= onsets.opened_on
    group by {{ qualified('onsets', fall + ['day']) }}, shapes.length
    having shapes.length = 1 or count(*) >= 10
),

-- A slide must fit better by some way, as it can mimic a step.
onsets as (
    select * from fits
    qualify
        row_number() over (
            partition by {{ fall | join(', ') }} order by round(sureness * if(length = 1, 1.01e0, 1), 9) desc, day desc, length asc
        ) = 1
),

losses as (
    select
        {{ qualified('onsets', fall + ['day', 'length']) }},
        sum(days.w * days.loss) / sum(days.w) as loss
    from onsets
    inner join days on {{ same_keys('onsets', 'days', fall) }} and onsets.day <= days.day
    group by {{ qualified('onsets', fall + ['day', 'length']) }}
)

select
    {{ qualified('alerts', shared + ['cause', 'mix_by', 'fallen_segments', 'opened_on', 'closed_on', 'mean_before']) }},
    losses.day as first_day,
    losses.length > 1 as is_slide,
    alerts.mean_before - losses.loss as mean_after
from alerts
inner join losses on {{ same_keys('alerts', 'losses', fall) }}
