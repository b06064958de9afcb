{% import '_shared.sql' as shared with context %}
select pair_id, experiment_id, criterion, model_a, model_b, judge_model_id, if(calls_AB = 0, 'AB', 'BA') as missing_order, contract_id
from judge_pair_verdicts as pairs
where is_unmirrored and {{ shared.chosen('pairs', candidate=['model_a', 'model_b']) }}
order by all
