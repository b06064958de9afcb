{% import '_shared.sql' as shared with context %}
select pair_id, experiment_id, criterion, model_a, model_b, judge_model_id, presentation_order, status, reason, offending_value
from judge_calls as calls
where status = $status and reason is not distinct from $reason and {{ shared.chosen('calls', candidate=['model_a', 'model_b']) }}
order by all
