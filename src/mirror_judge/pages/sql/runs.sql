{% import '_shared.sql' as shared with context %}
select runs.*, {{ shared.on_scale('mean_score') }} as raw_mean
from judge_runs as runs left join {{ shared.scales() }} using (experiment_id, criterion, contract_id)
where {{ shared.chosen('runs', candidate=['model']) }}
order by experiment_id, model, criterion, contract_id, started_at desc
