{% import '_shared.sql' as shared with context %}
from judge_trials as trials
where {{ shared.chosen('trials', candidate=['model']) }} and k > 1
qualify k = max(k) over (partition by experiment_id, contract_id, model, criterion)
order by experiment_id, criterion, contract_id, pass_all_rate desc, model
