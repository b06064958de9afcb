{% import '_shared.sql' as shared with context %}
{% import '_lists.sql' as lists with context %}
{% set keys = ['model', 'item_id'] %}
select
    items.item_id, items.experiment_id, items.criterion, items.model, items.judge_model_id, items.rubric_version, items.score, items.human_score,
    items.has_passed, items.scored_by, items.segment, texts.prompt,
    {%- if 'opponent' in has %}
    other.score as opponent_score, {{ shared.on_scale('other.score') }} as opponent_raw_score,
    coalesce(other_texts.response, other_texts.lowest_response) as opponent_response,
    {%- endif %}
    {%- if 'previous' in has %} {{ shared.on_scale('earlier.score') }} as earlier_raw_score, earlier.has_passed as had_passed,{% endif %}
    {{ shared.judge_name('items') }} as judge, {{ shared.on_scale('items.score') }} as raw_score, {{ shared.on_scale('items.human_score') }} as raw_human_score,
    scale_low, scale_high, lower_is_better, flaws.suspect, coalesce(texts.response, texts.lowest_response) as response, items.contract_id,
    texts.lowest_response is not null as is_lowest_response, items.failed_rules
from judge_scores as items
left join {{ shared.scales() }} as scales on {{ shared.same_case('items', 'scales', ['contract_id']) }}
{{ lists.joins('items', keys) }}
{% if 'opponent' in has %}
inner join judge_scores as other
    on {{ shared.same_case('items', 'other', ['contract_id', 'item_id']) }} and other.model = $opponent and items.score + other.score is not null
left join judge_cases as other_texts on {{ shared.same_case('other', 'other_texts', keys) }}
{% endif %}
{% if 'previous' in has %}
inner join judge_scores as earlier on earlier.contract_id = $previous and {{ shared.same_case('earlier', 'items', keys) }}
{% endif %}
where
    {{ shared.chosen('items', candidate=['model']) }}
    {{ lists.narrowed('items', keys) }}
    {% if 'model' in has %}and items.model = $model{% endif %}
    {% if 'rule' in has %}and {{ shared.broke('items.failed_rules', '$rule') }}{% endif %}
    {% if show == 'scored' %}and items.score is not null
    {% elif show == 'failed' %}and not items.has_passed
    {% elif show in ['better', 'worse'] and 'opponent' in has %}and round(items.score - other.score, 12) {{ '>' if show == 'better' else '<' }} 0
    {% elif show == 'changed' and 'previous' in has %}
    and earlier.has_passed <> items.has_passed and earlier.judge_score + items.judge_score is not null
    {% elif show == 'compared' %}and items.judge_score + items.human_score is not null
    {% elif show in ['caught', 'wrongly_failed'] %}and items.judge_score + 1e-9 < try_cast($threshold as double)
    and items.human_score + 1e-9 {{ '<' if show == 'caught' else '>=' }} try_cast($human_threshold as double)
    {% elif show not in [none, 'errors', 'suspect', 'labeled', 'disagrees'] %}and false
    {% endif %}
    {% if 'decision' in has or 'comparison' in has %}and false{% endif %}
    {% if 'task' in has %}and $task = 'pointwise'{% endif %}
{{ lists.once_each('items', keys) }}
order by {% if 'opponent' in has %}round(items.score - other.score, 12) {{ 'desc' if show == 'better' else 'asc' }},{% endif %}
    items.score asc nulls first, items.experiment_id, items.item_id, items.model, items.criterion, items.contract_id
