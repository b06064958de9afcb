{% import '_shared.sql' as shared with context %}
-- A response that no judge was ever given is counted by the mart, and is in no list.
with broken as (
    {% for side in ['a', 'b'] %}
    select experiment_id, criterion, model_a, model_b, '{{ side | upper }}' as side, model_{{ side }} as model, pair_id as id, failed_rules_{{ side }} as rules
    from judge_pair_verdicts where failed_rules_{{ side }} <> '' union all
    {% endfor %}
    select experiment_id, criterion, null, null, null, model, item_id, failed_rules from judge_scores where failed_rules <> ''
)

select *, (
    select count(distinct id) from broken
    where {{ shared.same_case('broken', 'f', ['model']) }} and {{ shared.broke('rules', 'f.rule_name') }}
        {% for key in ['model_a', 'model_b', 'side'] %}and broken.{{ key }} is not distinct from f.{{ key }} {% endfor %}
) as listed
from judge_floor as f
where {{ shared.chosen('f', false, ['model']) }}
order by failures desc, experiment_id, criterion, model_a, model_b, side, model, rule_name
