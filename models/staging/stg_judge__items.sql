with typed as (
    {{ read_input('judge_items') }}
),

items as (
    select
        {% for key in ['experiment_id', 'model', 'criterion'] %}
            coalesce({{ key }}, {{ unnamed(key) }}) as {{ key }},
        {% endfor %}
        item_id,
        coalesce(prompt_id, {{ prompt_text_id('prompt') }}, item_id) as prompt_id,
        {{ kept_texts(item_texts()) }},
        {{ item_detail_columns('typed') }},
        segment,
        occurred_at,
        {{ text_hash(item_texts()) }} as text_hash,
        {{ broken_rules("coalesce(response, '')", 'coalesce(length(response), 0)') }} as broken_rules
    from typed
)

select
    *,
    {{ rules_in_scope('broken_rules', 'experiment_id') }} as failed_rules,
    case
        when item_id is null then 'rejected'
        when min(text_hash) over item <> max(text_hash) over item then 'conflict'
        when row_number() over (
            partition by {{ item_keys() | join(', ') }}
            order by occurred_at nulls last, prompt_id, segment, {{ item_details() | join(', ') }}
        ) > 1 then 'duplicate'
        else 'used'
    end as status
from items
window item as (partition by {{ item_keys() | join(', ') }})
