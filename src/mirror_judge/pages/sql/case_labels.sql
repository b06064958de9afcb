{% import '_shared.sql' as shared with context %}
select rater_id, human_verdict, human_score, is_targeted, labeled_at, {{ shared.on_scale('human_score') }} as raw_score
from judge_case_labels
left join (from {{ shared.scales() }} qualify row_number() over (partition by experiment_id, criterion order by contract_id) = 1) using (experiment_id, criterion)
where {{ shared.is_the_case(['model_a', 'model_b', 'pair_id'] if 'case_pair_id' in has else ['model', 'item_id']) }}
order by label_number
