{# Ragas's table of results: the texts, then a column for each metric. An empty cell is a failed call. #}
{% macro judge_reader_ragas() %}
    {% set scores %}
        select
            md5(coalesce(user_input, question) || concat(cells.reference, ground_truth)) as item_id,
            run_name as model,
            cell.key as criterion,
            cell.value as score,
            coalesce(user_input, question) as prompt,
            coalesce(response, answer) as response,
            coalesce(reference, ground_truth) as reference,
            extra
        from (select *, unnest(map_entries(other_fields)) as cell from records) as cells
        where not regexp_matches(cell.key, '(?i)^(no_field|unnamed.*|index|id|__index_level_0__)$')
        window metric as (partition by cell.key)
        -- A column of text is no metric.
        qualify bool_or(try_cast(replace(cell.value, ',', '.') as double) is not null) over metric or count(cell.value) over metric = 0
    {% endset %}
    {{ return({
        'needs': [['user_input', 'response'], ['user_input', 'retrieved_contexts'], ['question', 'contexts', 'answer']],
        'fields': mirror_judge.text_fields(
            'user_input response reference retrieved_contexts reference_contexts question answer contexts ground_truth ground_truths'
        ),
        'reads_other_fields': true,
        'queries': {'judge_score_log': scores},
    }) }}
{% endmacro %}
