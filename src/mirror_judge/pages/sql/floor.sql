{% import '_shared.sql' as shared with context %}
from judge_floor as f
where {{ shared.chosen('f', false, ['model']) }}
order by failures desc, experiment_id, criterion, model_a, model_b, side, rule_name
