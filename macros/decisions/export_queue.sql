{# Write each queue with its texts to a parquet file, for the runner. No mart holds those. DuckDB only. #}

{% macro export_queue(path) %}
    {% set sql %}
        with pairs as (select *, {{ mirror_judge.text_hash(mirror_judge.pair_texts()) }} as text_hash from ({{ mirror_judge.read_input('judge_pairs') }}))
        select
            queue.*,
            {{ mirror_judge.draw_of_pair('queue.experiment_id', 'queue.pair_id') }} as batch,
            pairs.prompt_id,
            pairs.occurred_at,
            pairs.text_hash,
            -- Rows that disagree on a pair's texts give it none.
            coalesce(pairs.response_a, pairs.response_b) is not null and min(pairs.text_hash) over call = max(pairs.text_hash) over call as has_texts,
            {% for text in mirror_judge.pair_texts() %}coalesce(pairs.{{ text }}, '') as {{ text }}, {% endfor %}
        from {{ ref('mirror_judge', 'judge_queue') }} as queue
        left join pairs
            on queue.pair_id = pairs.pair_id
            {% for key in mirror_judge.matchup_keys() %}and queue.{{ key }} = coalesce(pairs.{{ key }}, queue.{{ key }}) {% endfor %}
        window call as (partition by queue.comparison_id, queue.pair_id, queue.presentation_order)
        qualify row_number() over call = 1
    {% endset %}
    {% do mirror_judge.export_rows(sql, path) %}
{% endmacro %}


{% macro export_score_queue(path) %}
    {% set default_range = mirror_judge.setting('judge_score_range') %}
    {% set sql %}
        select
            queue.*,
            items.prompt_id, items.segment, items.content_id, items.format, items.occurred_at,
            {{ mirror_judge.draw_of_pair('queue.experiment_id', 'queue.item_id') }} as batch,
            {{ mirror_judge.text_hash(mirror_judge.item_texts()) }} as text_hash,
            true as has_texts,
            {% for text in mirror_judge.item_texts() %}items.{{ text }}, {% endfor %}
            coalesce({{ mirror_judge.criterion_setting('low', 'queue.criterion') }}, {{ default_range[0] }}) as low,
            coalesce({{ mirror_judge.criterion_setting('high', 'queue.criterion') }}, {{ default_range[1] }}) as high,
            coalesce({{ mirror_judge.criterion_setting('lower_is_better', 'queue.criterion') }}, false) as lower_is_better
        from {{ ref('mirror_judge', 'judge_score_queue') }} as queue
        inner join ({{ mirror_judge.read_input('judge_items') }}) as items
            on queue.item_id = items.item_id
            {% for key in ['experiment_id', 'model', 'criterion'] %}and queue.{{ key }} = coalesce(items.{{ key }}, {{ mirror_judge.unnamed(key) }}) {% endfor %}
        qualify row_number() over (partition by {{ mirror_judge.qualified('queue', mirror_judge.item_keys() + ['contract_id']) }}) = 1
    {% endset %}
    {% do mirror_judge.export_rows(sql, path) %}
{% endmacro %}


{% macro export_rows(sql, path) %}
    {% do run_query('copy (' ~ sql ~ ') to ' ~ mirror_judge.quote_text(path) ~ ' (format parquet)') %}
{% endmacro %}
