{% import '_shared.sql' as shared with context %}
{% set keys = ['model', 'item_id'] %}
select
    items.item_id, items.experiment_id, items.criterion, items.model, items.judge_model_id, items.rubric_version, items.score, items.human_score,
    items.has_passed, items.scored_by, items.segment, texts.prompt
    {%- if 'opponent' in has %}, other.score as opponent_score{% endif %}
from judge_scores as items
left join judge_cases as texts on {{ shared.same_case('items', 'texts', keys) }}
{% if 'opponent' in has %}
inner join judge_scores as other
    on {{ shared.same_case('items', 'other', ['contract_id', 'item_id']) }} and other.model = $opponent and items.score + other.score is not null
    {% if show in ['better', 'worse'] %}and round(items.score - other.score, 12) {{ '>' if show == 'better' else '<' }} 0{% endif %}
{% endif %}
where
    {{ shared.chosen('items', candidate=['model']) }}
    {{ shared.narrowed('items', keys) }}
    {% if 'model' in has %}and items.model = $model{% endif %}
    {% if show == 'scored' %}and items.score is not null
    {% elif show == 'failed' %}and not items.has_passed
    {% elif show == 'changed' %}and exists (
        from judge_scores as earlier
        where earlier.contract_id = $previous and {{ shared.same_case('earlier', 'items', keys) }} and earlier.has_passed <> items.has_passed
    )
    {% endif %}
    {% if show in ['flipped', 'unmirrored'] or 'decision' in has or 'comparison' in has %}and false{% endif %}
    {% if 'task' in has %}and $task = 'pointwise'{% endif %}
order by items.score asc nulls first, items.experiment_id, items.item_id, items.model, items.criterion, items.contract_id
