{# Langfuse's scores, from its blob export, its UI or its API. Annotations and users' feedback are people's, so one file serves twice. #}
{% macro judge_reader_langfuse() %}
    {% set names = {
        'id': 'id', 'timestamp': 'timestamp', 'name': 'name', 'value': 'value', 'source': 'source', 'comment': 'comment',
        'trace_id': 'traceId', 'observation_id': 'observationId', 'session_id': 'sessionId', 'dataset_run_id': 'datasetRunId',
        'data_type': 'dataType', 'string_value': 'stringValue', 'author_user_id': 'authorUserId', 'author_user_name': 'authorUserName',
        'updated_at': 'updatedAt', 'environment': 'environment', 'config_id': 'configId',
    } %}
    {% set has_feedback_list = var('judge_feedback_scores', none) is not none %}
    {% set scores %}
        (
            select *, upper(source) = 'ANNOTATION' or (upper(source) = 'API' and {{
                mirror_judge.is_listed('name', 'judge_feedback_scores') if has_feedback_list else "regexp_matches(name, '(?i)feedback|thumb')"
            }}) as is_human,
            -- An update keeps the score's id and timestamp.
            try_cast(trim(updated_at, '"') as timestamp) as changed_at,
            -- The UI's export does not say when that was, so the later export counts: the one with the newest score, or else the last by name.
            first_value(run_name) over by_age as latest_export,
            id is not null and (value, string_value) is distinct from first_value((value, string_value)) over by_age
                and run_name <> latest_export and changed_at is null as is_corrected,
            is_corrected or (id is not null and changed_at < max(changed_at) over (partition by id)) as is_replaced,
            -- A model can fill in an annotation, which then has no author. Some exports name no author at all.
            upper(source) = 'ANNOTATION' and coalesce(author_user_id, author_user_name) is null
                and bool_or(names_authors) over (partition by filename) as is_prefilled,
            coalesce(observation_id, trace_id, session_id, if(subject_kind in ('trace', 'observation', 'session'), subject_id, null)) as case_id
            from (
                select
                    {% for snake, camel in names.items() -%}
                    nullif(coalesce("{{ snake }}", "{{ camel }}", one ->> '{{ camel }}'), '') as "{{ snake }}",
                    {% endfor -%}
                    one ->> '$.subject.id' as subject_id, one ->> '$.subject.traceId' as subject_trace_id,
                    lower(coalesce(one ->> '$.subject.kind', 'trace')) as subject_kind,
                    coalesce(records.author_user_id, records.author_user_name, "dataType") is not null or json_exists(one, 'authorUserId') as names_authors,
                    max(try_cast(trim(coalesce(records."timestamp", one ->> 'timestamp'), '"') as timestamp)) over (partition by filename) as newest_in_file,
                    one is not null as is_from_api, filename, run_name, extra
                from (select *, unnest(coalesce(data, [null])) as one from records) as records
            )
            window by_age as (partition by id order by newest_in_file desc nulls last, run_name desc)
        )
    {% endset %}
    {% set queries = {} %}
    {% for input_name, for_people in [('judge_score_log', false), ('judge_labels', true)] %}
        {% set rows %}
            select
                case
                    when bool_and(is_from_api and coalesce(case_id, dataset_run_id, subject_id) is null) over (partition by filename)
                        then error('The scores in ' || filename || ' do not say what they are about. Fetch them from Langfuse again, with fields=subject.')
                    else coalesce(case_id, dataset_run_id, subject_id)
                end as item_id,
                name as criterion,
                case
                    when upper(data_type) = 'BOOLEAN' and try_cast(value as double) in (0, 1) then (value::double = 1)::varchar
                    when upper(data_type) = 'CATEGORICAL' then lower(coalesce(string_value, value))
                    else value
                end as {{ 'human_score' if for_people else 'score' }},
                trim("timestamp", '"') as {{ 'labeled_at' if for_people else 'judged_at' }},
                {% if for_people -%}
                coalesce(author_user_id, author_user_name) as rater_id,
                {%- else -%}
                id as judgment_id, coalesce(trace_id, subject_trace_id) as prompt_id, comment as rationale,
                nullif(concat_ws(
                    ' ',
                    case when bool_or(is_corrected) over (partition by id) then
                        'Some scores differ between two exports. Those of ' || latest_export || ' count, as it seems to be the later one. If it is not, leave it out.'
                    end,
                    case when upper(source) = 'API' and not {{ has_feedback_list }} then
                        'The scores ' || name || ' came through the API, and count as a judge. List those that users gave in judge_feedback_scores, or set it to [].'
                    end
                    {%- for field, column in [('environment', 'experiment_id'), ('config_id', 'rubric_version')] if field not in mirror_judge.mapped_names(input_name) %},
                    case when count(distinct {{ field }}) over (partition by name, is_human) > 1 then
                        'The scores ' || name || ' differ in {{ field }}, and were pooled. To keep them apart, set judge_score_log_columns: { {{- column }}: {{ field }}}.'
                    end
                    {%- endfor %}
                ), '') as reader_note,
                {%- endif %}
                source, environment, config_id,
                case
                    when is_replaced then 'a later update replaces the score'
                    when case_id is null and coalesce(dataset_run_id, subject_id) is not null then 'the score is of a whole run'
                    when is_prefilled then 'the annotation has no author, so a model may have filled it in'
                    when coalesce(is_human, false) <> {{ for_people }}
                        then '{{ 'the score is not an annotation' if for_people else 'the score is an annotation or feedback, for judge_labels' }}'
                    when upper(data_type) not in ('NUMERIC', 'BOOLEAN') and {{ mirror_judge.score_of_word('lower(coalesce(string_value, value))') }} is null
                        then 'the score is neither numeric nor boolean'
                end as skip_reason,
                extra
            from {{ scores }}
        {% endset %}
        {% do queries.update({input_name: rows}) %}
    {% endfor %}
    {{ return({
        'needs': [['trace_id', 'name', 'value', 'data_type', 'source'], ['traceId', 'name', 'value', 'dataType', 'source'], ['data', 'meta']],
        'fields': dict(mirror_judge.text_fields(names | join(' ') ~ ' ' ~ names.values() | join(' ')), data='json[]'),
        'queries': queries,
        'compares_files': true,
    }) }}
{% endmacro %}
