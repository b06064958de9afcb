{% import '_shared.sql' as shared with context %}
select experiment_id, criterion, model_a, model_b, {{ shared.judge_name('d') }} as judge
from judge_decisions as d
where comparison_id in ($decision, $comparison)
