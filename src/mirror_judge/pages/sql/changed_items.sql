{% import '_shared.sql' as shared with context %}
select changes.*, {{ shared.on_scale('incumbent_score') }} as raw_before, {{ shared.on_scale('candidate_score') }} as raw_after,
    changes.candidate_model as model, incumbent_model as opponent,
    before.trials as trials_before, before.passed_trials as passed_before, after.trials as trials_after, after.passed_trials as passed_after
from judge_changed_items as changes left join {{ shared.scales() }} using (experiment_id, criterion, contract_id)
{% for alias, side in [('before', 'incumbent'), ('after', 'candidate')] %}
left join judge_scores as {{ alias }}
    on {{ shared.same_case('changes', alias, ['contract_id', 'item_id']) }} and {{ alias }}.model = changes.{{ side }}_model
{% endfor %}
where launch_id = $launch and {{ shared.chosen('changes', judge=false) }}
order by change_rank
