{# OTLP JSON from a collector's file exporter, or what an SDK's console exporter prints. An evaluation is a log record, a span's event, or a span. #}
{% macro judge_reader_otel() %}
    {% set evaluations %}
        with
        log_records as (
            select extra, owner, unnest(json_extract(owner, '$.scopeLogs[*].logRecords[*]')) as signal
            from (select extra, unnest(resourceLogs) as owner from records)
        ),

        spans as (
            select extra, owner, unnest(json_extract(owner, '$.scopeSpans[*].spans[*]')) as signal
            from (select extra, unnest(resourceSpans) as owner from records)
            union all
            select extra, json_object('resource', resource) as owner, json_object(
                'attributes', attributes, 'events', events, 'timestamp', coalesce("timestamp", observed_timestamp, end_time),
                'spanId', regexp_replace(coalesce(span_id, context ->> 'span_id'), '^0x', ''),
                'traceId', regexp_replace(coalesce(trace_id, context ->> 'trace_id'), '^0x', '')
            ) as signal
            from records
            where resource is not null
        ),

        signals as (
            select *, null::json as span from log_records
            union all
            select *, null::json as span from spans
            union all
            select extra, owner, unnest(json_extract(signal, '$.events[*]')) as event, signal as span from spans
        ),

        -- An event inherits the attributes of its span, and both those of their resource.
        evaluations as (
            select
                *,
                {{ mirror_judge.otlp_attributes('signal', '$.attributes') }} as own,
                map_concat(
                    {{ mirror_judge.otlp_attributes('owner', '$.resource.attributes') }},
                    {{ mirror_judge.otlp_attributes('span', '$.attributes') }},
                    own
                ) as attributes
            from signals
        )
    {% endset %}
    {% set label = "lower(own['gen_ai.evaluation.score.label'])" %}
    {% set scores %}
        {{ evaluations }}
        select
            {{ mirror_judge.runner_attributes(
                'experiment_id model prompt_id segment content_id format length prompt response reference context scale_low scale_high failed_rule'
            ) }},
            coalesce(
                attributes['gen_ai.response.id'], nullif(regexp_extract(coalesce(span, signal) ->> 'spanId', '.*[^0].*'), ''),
                attributes['test.case.name'], nullif(regexp_extract(coalesce(span, signal) ->> 'traceId', '.*[^0].*'), '')
            ) as item_id,
            attributes['gen_ai.evaluation.name'] as criterion,
            case when own['error.type'] is null then coalesce(
                own['gen_ai.evaluation.score.value'],
                if({{ mirror_judge.score_of_word(label) }} is null, null, own['gen_ai.evaluation.score.label'])
            ) end as score,
            case when own['gen_ai.evaluation.score.value'] is not null and {{ mirror_judge.is_grade_word(label) }}
                then {{ mirror_judge.score_of_word(label) }} = 1 end as reported_pass,
            own['gen_ai.evaluation.explanation'] as rationale,
            attributes['judge.model_name'] as judge_model_id,
            attributes['judge.prompt_version'] as rubric_version,
            attributes['judge.position_randomized'] as position_randomized,
            attributes['judge.score_with_reference'] as score_with_reference,
            attributes['judge.few_shot_count'] as few_shot_count,
            coalesce(attributes['mirror_judge.judged_at'], nullif(signal ->> 'timeUnixNano', '0'), signal ->> 'observedTimeUnixNano', signal ->> 'endTimeUnixNano', signal ->> 'timestamp') as judged_at,
            case
                when own['gen_ai.evaluation.name'] is null then 'the span or event is no evaluation'
                when attributes['mirror_judge.pair_id'] is not null then 'it is a verdict on a pair: give the file as the log, with the format otel'
                when score is null and own['error.type'] is null and own['gen_ai.evaluation.score.label'] is not null
                    then 'the evaluation has no score, and a label that is not pass or fail'
            end as skip_reason,
            {% if 'attributes' not in mirror_judge.mapped_names('judge_score_log') -%}
            case when attributes['mirror_judge.text_hash'] is null and count(distinct attributes['gen_ai.request.model']) over (partition by criterion) > 1
                then 'The scores ' || criterion || ' differ in gen_ai.request.model, and were pooled. If that is the model under test, set '
                    || 'judge_score_log_columns: {model: "attributes[''gen_ai.request.model'']"}.'
            end as reader_note,
            {%- endif %}
            attributes,
            extra
        from evaluations
    {% endset %}
    {% set calls %}
        {{ evaluations }}
        select
            {{ mirror_judge.runner_attributes(
                'experiment_id pair_id model_a model_b presentation_order judge_choice error_cause judged_at planned_pairs failed_rule_a failed_rule_b'
            ) }},
            own['gen_ai.evaluation.name'] as criterion,
            own['gen_ai.evaluation.explanation'] as rationale,
            attributes['judge.model_name'] as judge_model_id,
            attributes['judge.prompt_version'] as rubric_version,
            attributes['judge.few_shot_count'] as few_shot_count,
            attributes,
            extra
        from evaluations
        where own['gen_ai.evaluation.name'] is not null and attributes['mirror_judge.pair_id'] is not null
    {% endset %}
    {{ return({
        'needs': [['resourceLogs'], ['resourceSpans'], ['attributes', 'resource']],
        'fields': dict(
            mirror_judge.text_fields('timestamp observed_timestamp end_time span_id trace_id'),
            resourceLogs='json[]', resourceSpans='json[]', attributes='json', resource='json', events='json', context='json'
        ),
        'queries': {'judge_score_log': scores, 'judge_log': calls},
        'usual_input': 'judge_score_log',
    }) }}
{% endmacro %}


{# The columns that our runner's --trace adds to the convention. #}
{% macro runner_attributes(names) -%}
    {% for name in names.split() + ['prompt_template_hash', 'judgment_id', 'text_hash', 'occurred_at', 'cost_usd', 'judge_confidence', 'is_tuned_on', 'cascade_name'] -%}
    attributes['mirror_judge.{{ name }}'] as {{ name }},
    {% endfor -%}
    if(attributes['mirror_judge.text_hash'] is null, null, attributes['gen_ai.response.model']) as served_model_id
{%- endmacro %}


{# OTLP's list of keys and typed values, or the console's plain object, as a map of text. #}
{% macro otlp_attributes(owner, path) -%}
    map_from_entries(case json_type({{ owner }}, '{{ path }}')
        when 'OBJECT' then list_zip(json_keys({{ owner }}, '{{ path }}'), json_extract_string({{ owner }}, '{{ path }}.*'))
        else list_transform(
            coalesce(json_extract({{ owner }}, '{{ path }}[*]'), []),
            lambda entry: (json_extract_string(entry, '$.key'), json_extract_string(entry, '$.value.*')[1])
        )
    end)
{%- endmacro %}
