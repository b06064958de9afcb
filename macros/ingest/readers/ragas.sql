{# Ragas's table of results: the texts, then a column for each metric. An empty cell is a failed call. #}
{% macro judge_reader_ragas() %}
    {% set details = [
        'retrieved_contexts', 'reference_contexts', 'retrieved_context_ids', 'reference_context_ids', 'contexts', 'ground_truths',
        'rubrics', 'persona_name', 'query_style', 'query_length', 'reference_tool_calls', 'reference_topics',
    ] %}
    {% set scores %}
        select
            md5(coalesce(user_input, question) || concat(cells.reference, ground_truth)) as item_id,
            to_json([{{ details | join(', ') }}])::varchar as item_variant,
            null::varchar as prompt_id,
            run_name as model,
            cell.key as criterion,
            cell.value as score,
            if(regexp_matches(cell.key, '^(noise_sensitivity|harmfulness$|maliciousness$)'), true, null) as lower_is_better,
            coalesce(user_input, question) as prompt,
            coalesce(response, answer) as response,
            coalesce(reference, ground_truth) as reference,
            filename,
            extra
        from (select *, unnest(map_entries(other_fields)) as cell from records) as cells
        where not regexp_matches(cell.key, '(?i)^(no_field|unnamed.*|index|id|__index_level_0__)$')
        window metric as (partition by cell.key)
        -- A column of text is no metric.
        qualify bool_or(try_cast(replace(cell.value, ',', '.') as double) is not null) over metric or count(cell.value) over metric = 0
    {% endset %}
    {{ return({
        'needs': [['user_input', 'response'], ['user_input', 'retrieved_contexts'], ['question', 'contexts', 'answer']],
        'fields': mirror_judge.text_fields('user_input response reference question answer ground_truth ' ~ details | join(' ')),
        'reads_other_fields': true,
        'queries': {'judge_score_log': mirror_judge.items_apart(scores)},
    }) }}
{% endmacro %}
