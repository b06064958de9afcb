{% import '_shared.sql' as shared with context %}
{% if 'case_pair_id' in has %}
select *, {{ shared.judge_name('v') }} as judge from judge_pair_verdicts as v where {{ shared.is_the_case(['model_a', 'model_b', 'pair_id']) }}
{% else %}
select *, {{ shared.judge_name('v') }} as judge, {{ shared.on_scale('score') }} as raw_score
from judge_scores as v left join {{ shared.scales() }} using (experiment_id, criterion, contract_id)
where {{ shared.is_the_case(['model', 'item_id']) }}
{% endif %}
order by {% if 'came_for' in has %}contract_id = $came_for desc,{% endif %} {% if 'judge' in has %}judge_model_id = $judge desc,{% endif %} judge, contract_id
