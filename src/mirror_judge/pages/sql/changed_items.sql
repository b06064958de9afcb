{% import '_shared.sql' as shared with context %}
select changes.*, {{ shared.on_scale('incumbent_score') }} as raw_before, {{ shared.on_scale('candidate_score') }} as raw_after,
    candidate_model as model, incumbent_model as opponent
from judge_changed_items as changes left join {{ shared.scales() }} using (experiment_id, criterion, contract_id)
where launch_id = $launch and {{ shared.chosen('changes', judge=false) }}
order by change_rank
