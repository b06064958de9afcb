select check_name, mark, status, is_mitigated, judge, experiment_id, criterion, model_a, model_b, effect, effect_low, effect_high, effect_limit,
    observations, borrowed_from, advice, task, contract_id, comparison_id
from ({% include '_checks.sql' %})
{% if 'check' in has %}where check_name = $check{% endif %}
order by severity, check_name, judge, experiment_id, criterion, model_b, model_a, contract_id, task
