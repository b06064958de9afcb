{% import '_shared.sql' as shared with context %}
from judge_reconciliation as r
where {{ shared.chosen('r', false, ['model']) }}
order by is_agreed asc nulls last, is_unlike_pool desc, experiment_id, criterion, model, filename
