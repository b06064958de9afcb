{% import '_shared.sql' as shared with context %}
{% set keys = ['model_a', 'model_b', 'pair_id'] %}
with pairs as (
    from judge_pair_verdicts
    {% if 'decision' in has or 'comparison' in has %}
    union all by name
    select *, panel_id as comparison_id, 'the panel' as judge_model_id, 'ensemble' as contract_id from judge_panel_verdicts
    {% endif %}
)

select
    pairs.pair_id, pairs.experiment_id, pairs.criterion, pairs.model_a, pairs.model_b, pairs.judge_model_id, pairs.rubric_version,
    pairs.verdict_AB, pairs.verdict_BA, pairs.score_B, pairs.scored_by, pairs.segment, texts.prompt
from pairs
{% if 'decision' in has %}inner join {{ shared.parts() }} using (comparison_id){% endif %}
left join judge_cases as texts on {{ shared.same_case('pairs', 'texts', keys) }}
where
    {{ 'true' if 'decision' in has or 'comparison' in has else shared.chosen('pairs', candidate=['model_a', 'model_b']) }}
    {{ shared.narrowed('pairs', keys) }}
    {% if 'comparison' in has %}and pairs.comparison_id = $comparison{% endif %}
    {% if 'model' in has %}and $model in (pairs.model_a, pairs.model_b) and pairs.model_a <> pairs.model_b and score_B is not null{% endif %}
    {% if 'opponent' in has %}and $opponent in (pairs.model_a, pairs.model_b){% endif %}
    {% if 'result' in has and 'decision' in has %}
    and $result = {{ shared.result('score_B', 'candidate_side') }}
    {% endif %}
    {% if show == 'scored' %}and score_B is not null
    {% elif show == 'flipped' %}and tie_kind in ('first_slot_twice', 'second_slot_twice')
    {% elif show == 'unmirrored' %}and is_unmirrored
    {% elif show == 'changed' %}and exists (
        from judge_pair_verdicts as earlier
        where earlier.contract_id = $previous and {{ shared.same_case('earlier', 'pairs', keys) }} and earlier.judge_score_B <> pairs.judge_score_B
    )
    {% elif show in ['failed', 'better', 'worse'] %}and false
    {% endif %}
    {% if 'task' in has %}and $task = 'pairwise'{% endif %}
order by pairs.experiment_id, pairs.pair_id, pairs.comparison_id
