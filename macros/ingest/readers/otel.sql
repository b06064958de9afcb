{# OTLP JSON from a collector's file exporter. An evaluation is a log record, a span's event, or a span. #}
{% macro judge_reader_otel() %}
    {% set scores %}
        with
        log_records as (
            select extra, resource, unnest(json_extract(resource, '$.scopeLogs[*].logRecords[*]')) as signal
            from (select extra, unnest(resourceLogs) as resource from records)
        ),

        spans as (
            select extra, resource, unnest(json_extract(resource, '$.scopeSpans[*].spans[*]')) as signal
            from (select extra, unnest(resourceSpans) as resource from records)
        ),

        signals as (
            select *, null::json as span from log_records
            union all
            select *, null::json as span from spans
            union all
            select extra, resource, unnest(json_extract(signal, '$.events[*]')) as event, signal as span from spans
        ),

        -- An event inherits the attributes of its span, and both those of their resource.
        evaluations as (
            select
                *,
                {{ mirror_judge.otlp_attributes('signal', '$.attributes') }} as own,
                map_concat(
                    {{ mirror_judge.otlp_attributes('resource', '$.resource.attributes') }},
                    {{ mirror_judge.otlp_attributes('span', '$.attributes') }},
                    own
                ) as attributes
            from signals
        )

        select
            coalesce(attributes['gen_ai.response.id'], nullif(coalesce(span, signal) ->> 'spanId', '')) as item_id,
            attributes['gen_ai.evaluation.name'] as criterion,
            case when own['error.type'] is null then own['gen_ai.evaluation.score.value'] end as score,
            own['gen_ai.evaluation.explanation'] as rationale,
            attributes['judge.model_name'] as judge_model_id,
            attributes['judge.prompt_version'] as rubric_version,
            attributes['judge.position_randomized'] as position_randomized,
            attributes['judge.score_with_reference'] as score_with_reference,
            attributes['judge.few_shot_count'] as few_shot_count,
            coalesce(nullif(signal ->> 'timeUnixNano', '0'), signal ->> 'observedTimeUnixNano', signal ->> 'endTimeUnixNano') as judged_at,
            case
                when own['gen_ai.evaluation.name'] is null then 'the span or event is no evaluation'
                when score is null and own['error.type'] is null and own['gen_ai.evaluation.score.label'] is not null
                    then 'the evaluation has a label but no score'
            end as skip_reason,
            attributes,
            extra
        from evaluations
    {% endset %}
    {{ return({
        'needs': [['resourceLogs'], ['resourceSpans']],
        'fields': {'resourceLogs': 'json[]', 'resourceSpans': 'json[]'},
        'queries': {'judge_score_log': scores},
    }) }}
{% endmacro %}


{# OTLP's list of keys and typed values, as a map of text. #}
{% macro otlp_attributes(owner, path) -%}
    map_from_entries(list_transform(
        coalesce(json_extract({{ owner }}, '{{ path }}[*]'), []),
        lambda entry: (json_extract_string(entry, '$.key'), json_extract_string(entry, '$.value.*')[1])
    ))
{%- endmacro %}
