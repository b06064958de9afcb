{% import '_shared.sql' as shared with context %}
select c.*, {{ shared.judge_name('c') }} as judge, coalesce(scale_high - scale_low, 1) / 2 as half_scale, lower_is_better
from judge_score_comparisons as c left join {{ shared.scales() }} using (experiment_id, criterion, contract_id)
where {{ shared.chosen('c', candidate=['model_a', 'model_b']) }}
order by answer_rank
