{% import '_shared.sql' as shared with context %}
select runs.*, {{ shared.on_scale('mean_score') }} as raw_mean, coalesce((
    -- Where the model is a candidate, its comparison says whether the criterion fell.
    select bool_or(is_regression or is_likely_loss or decision = 'A_better') from judge_score_comparisons as c
    where {{ shared.same_case('c', 'runs', ['contract_id']) }} and c.model_b = runs.model and c.has_baseline
), true) as has_fallen
from judge_runs as runs left join {{ shared.scales() }} using (experiment_id, criterion, contract_id)
where {{ shared.chosen('runs', candidate=['model']) }}
order by experiment_id, model, criterion, contract_id, started_at desc
