{# Langfuse's export of scores. Annotations are people's, so one file serves as scores and as labels. #}
{% macro judge_reader_langfuse() %}
    {% set low, high = var('judge_score_range', none) or [0, 1] %}
    {% set queries = {} %}
    {% for input_name, is_human in [('judge_score_log', false), ('judge_labels', true)] %}
        {% set rows %}
            select
                coalesce(nullif(observation_id, ''), nullif(trace_id, ''), nullif(session_id, ''), dataset_run_id) as item_id,
                name as criterion,
                -- A boolean is 0 or 1 whatever the scale of the other scores.
                case
                    when upper(data_type) = 'BOOLEAN' and try_cast(value as double) in (0, 1)
                        then if(try_cast(value as double) = 1, '{{ high | float }}', '{{ low | float }}')
                    else value
                end as {{ 'human_score' if is_human else 'score' }},
                "timestamp" as {{ 'labeled_at' if is_human else 'judged_at' }},
                {{ 'author_user_id as rater_id' if is_human else 'id as judgment_id, trace_id as prompt_id, comment as rationale' }},
                case
                    when (upper(source) is not distinct from 'ANNOTATION') <> {{ is_human }}
                        then '{{ 'the score is not an annotation' if is_human else 'the score is an annotation, for judge_labels' }}'
                    when upper(data_type) not in ('NUMERIC', 'BOOLEAN') then 'the score is neither numeric nor boolean'
                end as skip_reason,
                extra
            from records
        {% endset %}
        {% do queries.update({input_name: rows}) %}
    {% endfor %}
    {{ return({
        'needs': [['trace_id', 'name', 'value', 'data_type', 'source']],
        'fields': mirror_judge.text_fields('id timestamp trace_id observation_id session_id dataset_run_id name value data_type source author_user_id comment'),
        'queries': queries,
    }) }}
{% endmacro %}
