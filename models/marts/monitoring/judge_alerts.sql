{{ config(materialized='ephemeral') if is_left_out(['monitoring']) }}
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
        bridges.is_bridged
    from {{ ref('int_judge__fall_alerts') }} as falls
    inner join {{ ref('int_judge__series') }} as series on falls.series_id = series.series_id
    left join {{ ref('int_judge__series_days') }} as days on falls.series_id = days.series_id and falls.opened_on = days.day
    left join {{ ref('int_judge__bridges') }} as bridges on {{ same_keys('days', 'bridges', ['series_id', 'contract_id']) }}
    left join {{ ref('int_judge__series_days') }} as earlier
        on
            falls.series_id = earlier.series_id and falls.model <> earlier.model
            and earlier.day between falls.first_day - 7 and falls.opened_on
    qualify row_number() over (partition by falls.alert_key, falls.opened_on order by earlier.day desc) = 1
),

worded as (
    select
        *,
        {% for name in ['before', 'after'] %}
            if(is_score, {{ two_places('figure_' ~ name) }}, {{ percent('figure_' ~ name) }}) as {{ name }}_text,
        {% endfor %}
        if(task = 'pairwise', 'win rate against ' || if(incumbent_model = 'unknown', 'the incumbent', incumbent_model), 'mean score')
            as figure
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
            case measure
                when 'errors' then 'The judge failed on ' || after_text || ' of its calls, where the limit is ' || before_text
                when 'floor' then 'Responses that break a floor rule rose from ' || before_text || ' to ' || after_text
                when 'agreement' then 'The agreement of the judge with people fell from ' || before_text || ' to ' || after_text
                when 'min_score' then 'The mean score is ' || after_text || ', under the minimum of ' || before_text
                when 'min_pass_rate' then 'The pass rate is ' || after_text || ', under the minimum of ' || before_text
                else
                    case measure
                        when 'segment' then 'In the ' || segment_by || ' ' || segment || ', the'
                        when 'people' then 'Corrected by labels, the'
                        else 'The'
                    end
                    || ' ' || figure || ' fell from ' || before_text || ' to ' || after_text
                    || if(is_bridged and measure in ('score', 'segment'), ', on the scale of the earlier judge', '')
            end || '.',
            case cause
                when 'judge' then 'The cause is a stricter judge: on the scale of the earlier one, the fall goes.'
                when 'traffic' then 'The cause is the traffic: at the earlier mix of ' || mix_by || ', the fall goes.'
                when 'unknown' then 'The cause is unknown, as the judge changed with no bridge.'
                when 'model' then 'The cause is the model, as far as the log shows.'
            end,
            'These fell too: ' || fallen_segments || '.',
            'It had just taken the place of ' || earlier_model || '.'
        ) as message,
        case
            when cause = 'judge' then 'Chart bridged_mean_score, and look again at pass marks and minimums.'
            when cause = 'traffic' then 'Find where the new traffic comes from. If it is there to stay, accept this alert.'
            when cause = 'unknown' then 'Have the new judge score 200 old cases, with --anchors 200.'
            when measure = 'errors' then 'Read why the calls failed, mend the judge, and score those cases again.'
            when measure = 'floor' then 'Read the responses that broke a rule, and find what changed in the model or its prompt.'
            when measure = 'agreement' then 'Read the latest rows of judge_disagreements, and revise the rubric.'
            else 'Read its worst cases, and find what changed in the model, its prompt or its data.'
        end as remedy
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
        upkeep.message,
        upkeep.remedy
    from {{ ref('int_judge__upkeep_alerts') }} as upkeep
    inner join {{ ref('int_judge__series') }} as series on upkeep.series_id = series.series_id
    qualify row_number() over (partition by upkeep.series_id, upkeep.kind, upkeep.opened_on order by upkeep.message) = 1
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
    {{ qualified('marked', ['figure_before', 'figure_after', 'figure_now', 'message', 'remedy']) }},
    cast(row_number() over (
        order by
            is_open desc, kind = 'no_data' desc, coalesce(cause, '') = 'model' desc, opened_on desc, segment asc nulls first, alert_key asc
    ) as bigint) as answer_rank
from marked
