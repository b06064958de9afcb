{{ config(meta={'empty_without': ['int_judge__series']}) }}

with accepted as (
    {{ accepted_alerts() }}
),

falls as (
    select
        falls.*,
        series.task,
        series.incumbent_model,
        earlier.model as earlier_model,
        {% for name in ['before', 'after', 'now'] %}
            if(falls.measure in ('floor', 'errors'), 1 - falls.mean_{{ name }}, falls.mean_{{ name }}) as figure_{{ name }},
        {% endfor %}
        series.task = 'pointwise' and falls.measure in ('score', 'unbridged', 'segment', 'people', 'min_score') as is_score,
        bridges.is_bridged,
        runs.run_id,
        {{ qualified('scales', ['low', 'high', 'lower_is_better']) }}
    from {{ ref('int_judge__fall_alerts') }} as falls
    inner join {{ ref('int_judge__series') }} as series on falls.series_id = series.series_id
    left join {{ ref('int_judge__series_days') }} as days on falls.series_id = days.series_id and falls.opened_on = days.day
    left join {{ ref('int_judge__bridges') }} as bridges on {{ same_keys('days', 'bridges', ['series_id', 'contract_id']) }}
    left join {{ ref('int_judge__series_days') }} as earlier
        on
            falls.series_id = earlier.series_id and falls.model <> earlier.model
            and earlier.day between falls.first_day - 7 and falls.opened_on
    left join {{ ref('stg_judge__scales') }} as scales on series.criterion = scales.criterion
    left join {{ ref('judge_runs') }} as runs
        on
            runs.is_first_bad and {{ same_keys('series', 'runs', ['experiment_id', 'criterion']) }} and falls.model = runs.model
            and falls.first_day = cast(runs.started_at as date)
    qualify row_number() over (partition by falls.alert_key, falls.opened_on order by earlier.day desc, runs.run_id asc) = 1
),

worded as (
    select
        *,
        {% for name in ['before', 'after', 'now'] %}
            if(
                is_score, {{ two_places(on_own_scale('figure_' ~ name, ['coalesce(low, 0)', 'coalesce(high, 1)', 'lower_is_better'])) }},
                {{ percent('figure_' ~ name) }}
            ) as {{ name }}_text,
        {% endfor %}
        if(
            task = 'pairwise', {{ message('figure.winrate', other="if(incumbent_model = 'unknown', 'the incumbent', incumbent_model)") }},
            {{ message('figure.score') }}
        ) as figure
    from falls
),

alerts as (
    select
        {{ qualified('worded', ['series_id', 'alert_key', 'model', 'kind', 'cause', 'opened_on', 'closed_on', 'first_day']) }},
        {{ qualified('worded', ['figure_before', 'figure_after', 'figure_now']) }},
        nullif(segment_by, '') as segment_by,
        nullif(segment, '') as segment,
        concat_ws(
            ' ',
            'fall.' || replace(measure, 'unbridged', 'score') || if(is_bridged and measure in ('score', 'segment'), ' fall.bridged', ''),
            case when run_id is not null then 'alert.began_with' when is_slide then 'alert.began_slowly' else 'alert.began' end,
            case when is_slide and closed_on is null then 'alert.stands_at' end, 'cause.' || cause, 'alert.segments_too', 'alert.new_model'
        ) as message_codes,
        case
            when cause = 'judge' then 'alert.chart'
            when cause = 'traffic' then 'alert.find_traffic'
            when cause = 'unknown' then 'alert.anchor'
            when measure = 'errors' then 'alert.mend_judge'
            when measure = 'floor' then 'alert.read_floors'
            when measure = 'agreement' then 'alert.revise'
            else 'alert.read_worst'
        end as remedy_code,
        {{ named(
            before='before_text', after='after_text', figure='figure', segment="segment_by || ' = ' || segment", mix='mix_by',
            moved="if(is_score and lower_is_better, 'rose', 'fell')",
            segments='fallen_segments', earlier='earlier_model', day='cast(first_day as string)', run='run_id', now='now_text'
        ) }} as arguments
    from worded

    union all

    select
        upkeep.series_id,
        {{ alert_key('series', "series.task || '|' || upkeep.kind") }} as alert_key,
        series.model,
        upkeep.kind,
        null as cause,
        upkeep.opened_on,
        upkeep.closed_on,
        upkeep.opened_on as first_day,
        upkeep.figure_before,
        upkeep.figure_after,
        {{ nulls(['figure_now', 'segment_by', 'segment']) }},
        {{ qualified('upkeep', ['message_codes', 'remedy_code', 'arguments']) }}
    from {{ ref('int_judge__upkeep_alerts') }} as upkeep
    inner join {{ ref('int_judge__series') }} as series on upkeep.series_id = series.series_id
    qualify row_number() over (partition by upkeep.series_id, upkeep.kind, upkeep.opened_on order by upkeep.message_codes) = 1
),

-- Late rows can move the day on which an alert opened, and with it the id.
marked as (
    select
        alerts.*,
        {{ qualified('series', ['experiment_id', 'criterion', 'task', 'incumbent_model']) }},
        accepted.alert_key is not null as is_accepted,
        alerts.closed_on is null and accepted.alert_key is null as is_open
    from alerts
    inner join {{ ref('int_judge__series') }} as series on alerts.series_id = series.series_id
    left join accepted
        on alerts.alert_key = accepted.alert_key and alerts.opened_on between accepted.accepted_on - 3 and accepted.accepted_on + 3
    qualify row_number() over (partition by alerts.alert_key, alerts.opened_on order by accepted.accepted_on) = 1
)

select
    alert_key || '-' || cast(opened_on as string) as alert_id,
    {{ qualified('marked', ['series_id', 'experiment_id', 'criterion', 'task', 'model']) }},
    nullif(incumbent_model, '') as incumbent_model,
    {{ qualified('marked', ['kind', 'cause', 'segment_by', 'segment', 'first_day', 'opened_on', 'closed_on', 'is_open', 'is_accepted']) }},
    {{ qualified('marked', ['figure_before', 'figure_after', 'figure_now']) }},
    {{ sentences('message_codes') }} as message,
    {{ sentences('remedy_code') }} as remedy,
    cast(row_number() over (
        order by
            is_open desc, kind = 'no_data' desc, coalesce(cause, '') = 'model' desc, opened_on desc, segment asc nulls first, alert_key asc
    ) as bigint) as answer_rank
from marked
cross join {{ all_templates(ref('int_judge__messages')) }}
