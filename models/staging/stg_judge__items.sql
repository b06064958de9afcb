with typed as (
    {{ staged_input('judge_items', placed_in('judge_items')) }}
),

rubrics as (
    {{ rubric_criteria() }}
),

spread as (
    select
        typed.*,
        rubrics.name as rubric_name,
        coalesce(rubrics.place > 1, false) as is_copy
    from typed
    left join rubrics on typed.criterion is null
),

items as (
    select
        {% for key in ['experiment_id', 'model'] %}
            coalesce({{ key }}, {{ unnamed(key) }}) as {{ key }},
        {% endfor %}
        coalesce(criterion, rubric_name, {{ unnamed('criterion') }}) as criterion,
        is_copy,
        coalesce(nullif(context, ''), reference, '') <> '' as has_evidence,
        item_id,
        coalesce(prompt_id, conversation, {{ prompt_text_id('prompt') }}, item_id) as prompt_id,
        {{ kept_texts(item_texts()) }},
        {{ item_detail_columns('spread') }},
        segment,
        own_values{{ and_carried() }},
        unsearched_columns,
        occurred_at,
        {{ text_hash(item_texts(), placed_in('judge_items')) }} as text_hash,
        {{ broken_rules("coalesce(answer, '')", 'response', 'coalesce(length(answer), 0)', 'failed_rule') }} as broken_rules
    from spread
)

select
    *,
    {{ rules_in_scope('broken_rules', 'experiment_id') }} as failed_rules,
    case
        when item_id is null then 'rejected'
        when min(text_hash) over item <> max(text_hash) over item then 'conflict'
        when row_number() over (
            partition by {{ item_keys() | join(', ') }}
            order by
                broken_rules desc nulls last, occurred_at nulls last, prompt_id, segment, own_values,
                {{ (item_details() + carried_columns() | list) | join(', ') }}
        ) > 1 then 'duplicate'
        else 'used'
    end as status
from items
window item as (partition by {{ item_keys() | join(', ') }})
