{% import '_shared.sql' as shared with context %}
{% import '_lists.sql' as lists with context %}
{% set keys = ['model_a', 'model_b', 'pair_id'] %}
with pairs as (
    select columns(lambda name: name <> 'is_flipped'), {{ shared.is_flip() }} as is_flipped from judge_pair_verdicts
    {% if 'decision' in has or 'comparison' in has or 'judge' in has or 'contract' in has %}
    union all by name
    -- A panel's pair has the verdicts of its members, and has flipped if one of them did.
    select panels.*, panel_id as comparison_id, own.judge_model_id, own.contract_id, members.* exclude (panel_id, pair_id)
    from judge_panel_verdicts as panels
    inner join (select comparison_id as panel_id, judge_model_id, contract_id from judge_decisions) as own using (panel_id)
    left join (
        select panel_id, pair_id, bool_or({{ shared.is_flip() }}) as is_flipped, bool_or(is_unmirrored) as is_unmirrored,
            sum(used_calls) as used_calls, sum(error_calls) as error_calls,
            {% for order in ['AB', 'BA'] %}
            string_agg(coalesce(verdict_{{ order }}, 'none'), ', ' order by member.judge_model_id) as verdict_{{ order }},
            {% endfor %}
        from judge_panel_members as member inner join judge_pair_verdicts using (comparison_id)
        group by panel_id, pair_id
    ) as members using (panel_id, pair_id)
    {% endif %}
)

select
    pairs.pair_id, pairs.experiment_id, pairs.criterion, pairs.model_a, pairs.model_b, pairs.judge_model_id, pairs.rubric_version,
    pairs.verdict_AB, pairs.verdict_BA, pairs.score_B, pairs.scored_by, pairs.segment, texts.prompt,
    {{ shared.judge_name('pairs') }} as judge, pairs.is_flipped, people.labels, flaws.suspect, pairs.comparison_id, pairs.contract_id,
    pairs.failed_rules_a, pairs.failed_rules_b
    {%- if 'previous' in has %}, earlier.judge_score_B as earlier_score_B, earlier.is_flipped as had_flipped{% endif %}
from pairs
{% if 'decision' in has %}inner join {{ shared.parts() }} using (comparison_id){% endif %}
{% if 'previous' in has %}
inner join judge_pair_verdicts as earlier on earlier.contract_id = $previous and {{ shared.same_case('earlier', 'pairs', keys) }}
{% endif %}
{{ lists.joins('pairs', keys) }}
where
    {{ shared.chosen('pairs', candidate=['model_a', 'model_b']) }}
    {{ lists.narrowed('pairs', keys) }}
    {% for name in ['model_a', 'model_b'] if name in has %}and pairs.{{ name }} = ${{ name }} {% endfor %}
    {% if 'comparison' in has %}and pairs.comparison_id = $comparison{% endif %}
    {% if 'model' in has %}and $model in (pairs.model_a, pairs.model_b) and pairs.model_a <> pairs.model_b and pairs.score_B is not null{% endif %}
    {% if 'opponent' in has %}and $opponent in (pairs.model_a, pairs.model_b){% endif %}
    {% if 'result' in has and 'decision' in has %}and $result = {{ shared.result('pairs.score_B', 'candidate_side') }}{% endif %}
    {% if 'rule' in has %}and {{ shared.broke("if($side = 'A', pairs.failed_rules_a, pairs.failed_rules_b)", '$rule') }}{% endif %}
    {% if show == 'scored' %}and pairs.score_B is not null
    {% elif show == 'flipped' %}and pairs.is_flipped
    {% elif show == 'unmirrored' %}and pairs.is_unmirrored
    {% elif show == 'changed' and 'previous' in has %}and earlier.judge_score_B <> pairs.judge_score_B
    {% if 'flips' in has %}and (earlier.is_flipped or pairs.is_flipped){% endif %}
    {% elif show not in [none, 'errors', 'suspect', 'labeled', 'disagrees'] %}and false
    {% endif %}
    {% if 'task' in has %}and $task = 'pairwise'{% endif %}
{{ lists.once_each('pairs', keys) }}
order by {% if 'model' in has and 'since' in has %}if(pairs.model_b = $model, pairs.score_B, 1 - pairs.score_B),{% endif %}
    pairs.experiment_id, pairs.pair_id, pairs.comparison_id
