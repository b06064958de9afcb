{# Writes judge_queue with each pair's texts to a parquet file, for the runner. No mart holds those. DuckDB only. #}
{% macro export_queue(path) %}
    {% set texts = 'hash(pairs.prompt, pairs.response_a, pairs.response_b)' %}
    {% set sql %}
        copy (
            select
                queue.*,
                -- Rows that disagree on a pair's texts give it none.
                coalesce(pairs.response_a, pairs.response_b) is not null
                and min({{ texts }}) over call = max({{ texts }}) over call as has_texts,
                {% for text in ['prompt', 'response_a', 'response_b'] %}coalesce(pairs.{{ text }}, '') as {{ text }}, {% endfor %}
            from {{ ref('mirror_judge', 'judge_queue') }} as queue
            left join ({{ mirror_judge.read_input('judge_pairs') }}) as pairs
                on queue.pair_id = pairs.pair_id
                {% for key in mirror_judge.matchup_keys() %}and queue.{{ key }} = coalesce(pairs.{{ key }}, queue.{{ key }}) {% endfor %}
            window call as (partition by queue.comparison_id, queue.pair_id, queue.presentation_order)
            qualify row_number() over call = 1
        ) to {{ mirror_judge.quote_text(path) }} (format parquet)
    {% endset %}
    {% do run_query(sql) %}
{% endmacro %}
