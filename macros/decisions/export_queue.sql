{#
    Write each queue with its texts to a parquet file, for the runner. No mart holds those. DuckDB only.
    `placed` names more of the user's columns. With `every_case`, a row stands for each listed case, whether or not it is queued.
#}

{# `place` is a pair's turn in the random order. Where responses are still `to_generate`, pairs without them are part of the plan. #}
{% macro export_queue(path, placed=[], every_case=false, to_generate=false) %}
    {% set keys = mirror_judge.matchup_keys() %}
    {% set sql %}
        with
        pairs as (select *, {{ mirror_judge.text_hash(mirror_judge.pair_texts(), placed) }} as text_hash from ({{ mirror_judge.read_input('judge_pairs', placed) }})),

        listed as (
            select
                {{ keys | join(', ') }}, pair_id, {{ mirror_judge.is_ungenerated('listed') }} as is_ungenerated,
                row_number() over (matchup order by {{ mirror_judge.draw_of_pair('experiment_id', 'pair_id') }}) as place,
                count(*) filter (has_responses or is_ungenerated or {{ to_generate }}) over matchup as listed_pairs
            from {{ ref('mirror_judge', 'int_judge__listed_pairs') }} as listed
            window matchup as (partition by {{ keys | join(', ') }})
        ),

        tried as (select distinct {{ keys | join(', ') }}, pair_id, true as is_tried from {{ ref('mirror_judge', 'int_judge__stored_calls') }} where planned_pairs > 0 and status <> 'floor'),

        reached as (
            select listed.*, max(if(is_tried, place, 0)) over (partition by {{ keys | join(', ') }}) as last_place
            from listed left join tried using ({{ keys | join(', ') }}, pair_id)
        ),

        queue as (
            {% if every_case -%}
            select {{ mirror_judge.comparison_columns('assigned') }}, listed.pair_id, null::varchar as presentation_order
            from {{ ref('mirror_judge', 'int_judge__assignments') }} as assigned inner join listed using ({{ keys | join(', ') }})
            {%- else -%}
            from {{ ref('mirror_judge', 'judge_queue') }}
            {%- endif %}
        )

        select
            queue.*,
            {{ mirror_judge.draw_of_pair('queue.experiment_id', 'queue.pair_id') }} as batch,
            listed.place, listed.last_place, listed.listed_pairs, listed.is_ungenerated, {{ mirror_judge.cascade_of('queue', 'pairwise') }},
            pairs.prompt_id, pairs.occurred_at, pairs.text_hash, pairs.answer_a, pairs.answer_b,
            -- Rows that disagree on a pair's texts give it none.
            coalesce(pairs.response_a, pairs.response_b) is not null and min(pairs.text_hash) over call = max(pairs.text_hash) over call as has_texts,
            {% for text in mirror_judge.pair_texts() %}coalesce(pairs.{{ text }}, '') as {{ text }}, {% endfor %}
            {{ mirror_judge.placed_texts('pairs', placed) }} as placed
        from queue
        left join reached as listed using ({{ keys | join(', ') }}, pair_id)
        left join pairs
            on queue.pair_id = pairs.pair_id
            {% for key in keys %}and queue.{{ key }} = coalesce(pairs.{{ key }}, queue.{{ key }}) {% endfor %}
        window call as (partition by queue.comparison_id, queue.pair_id, queue.presentation_order)
        qualify row_number() over call = 1
    {% endset %}
    {% do mirror_judge.export_rows(sql, path) %}
{% endmacro %}


{% macro export_score_queue(path, placed=[], every_case=false, to_generate=false) %}
    {% set default_range = mirror_judge.setting('judge_score_range') %}
    {% set sql %}
        with queue as (
            {% if every_case -%}
            select {{ (mirror_judge.item_keys() + ['contract_id'] + mirror_judge.contract_keys()) | join(', ') }}
            from {{ ref('mirror_judge', 'stg_judge__items') }} inner join {{ ref('mirror_judge', 'int_judge__roster') }} using (experiment_id, criterion)
            where status = 'used' and task = 'pointwise' and place = 1
            {%- else -%}
            from {{ ref('mirror_judge', 'judge_score_queue') }}
            {%- endif %}
        )

        select
            queue.*,
            coalesce(items.prompt_id, {{ mirror_judge.prompt_text_id('items.prompt') }}) as prompt_id,
            items.segment, items.content_id, items.occurred_at, items.answer, {{ mirror_judge.cascade_of('queue', 'pointwise') }},
            coalesce(items.format, {{ mirror_judge.response_format('items.answer') }}) as format,
            {{ mirror_judge.draw_of_pair('queue.experiment_id', 'queue.item_id') }} as batch,
            {{ mirror_judge.text_hash(mirror_judge.item_texts(), placed) }} as text_hash,
            true as has_texts,
            {% for text in mirror_judge.item_texts() %}items.{{ text }}, {% endfor %}
            coalesce({{ mirror_judge.criterion_setting('low', 'queue.criterion') }}, {{ default_range[0] }}) as low,
            coalesce({{ mirror_judge.criterion_setting('high', 'queue.criterion') }}, {{ default_range[1] }}) as high,
            coalesce({{ mirror_judge.criterion_setting('lower_is_better', 'queue.criterion') }}, false) as lower_is_better,
            {{ mirror_judge.pass_threshold('queue.criterion') }} as pass_mark,
            {{ mirror_judge.placed_texts('items', placed) }} as placed
        from queue
        inner join ({{ mirror_judge.read_input('judge_items', placed) }}) as items
            on queue.item_id = items.item_id and queue.criterion = coalesce(items.criterion, queue.criterion)
            {% for key in ['experiment_id', 'model'] %}and queue.{{ key }} = coalesce(items.{{ key }}, {{ mirror_judge.unnamed(key) }}) {% endfor %}
        qualify row_number() over (partition by {{ mirror_judge.qualified('queue', mirror_judge.item_keys() + ['contract_id']) }} order by items.criterion nulls last) = 1
    {% endset %}
    {% do mirror_judge.export_rows(sql, path) %}
{% endmacro %}


{# Prompts for compare, in the order in which it takes them. A prompt without an id of its own gets one from its texts. #}
{% macro prompts_in_order(placed=[]) %}
    with prompts as (
        select distinct * exclude (unreadable, unreadable_value) replace (coalesce(prompt_id, conversation) as prompt_id),
            {{ mirror_judge.placed_texts('prompts', placed) }} as placed,
            left(md5(to_json([prompt, context, reference] || {{ mirror_judge.placed_texts('prompts', placed) }})), 12) as text_id
        from ({{ mirror_judge.staged_input('judge_prompts', placed) }}) as prompts
    ),

    named as (
        select * exclude (text_id) replace (
            coalesce(experiment_id, {{ mirror_judge.unnamed('experiment_id') }}) as experiment_id,
            concat_ws(':', pair_id, if(pair_id is null or count(*) over (partition by experiment_id, pair_id) > 1, text_id, null)) as pair_id
        )
        from prompts
    )

    from named
    qualify row_number() over (partition by experiment_id, pair_id order by segment, prompt_id, own_values) = 1
    order by {{ mirror_judge.draw_of_pair('experiment_id', 'pair_id') }}
{% endmacro %}


{% macro cascade_of(queue, task) -%}
    (
        select max(cascade_name) from {{ ref('mirror_judge', 'int_judge__roster') }} as roster
        where is_stage and task = '{{ task }}' and {{ mirror_judge.same_keys('roster', queue, ['experiment_id', 'criterion']) }}
    ) as cascade_name
{%- endmacro %}


{% macro placed_texts(alias, placed) -%}
    [{% for name in placed %}{{ alias }}.judge_placed_{{ loop.index }}, {% endfor %}]::varchar[]
{%- endmacro %}


{% macro export_rows(sql, path) %}
    {% do run_query('copy (' ~ sql ~ ') to ' ~ mirror_judge.quote_text(path) ~ ' (format parquet)') %}
{% endmacro %}
