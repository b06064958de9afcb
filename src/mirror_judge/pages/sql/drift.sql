{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('d') }} as judge, round(verdict_change_rate * shared_count)::bigint as changed_verdicts,
    previous_judge_model_id || coalesce(' (' || nullif(previous_rubric_version, 'unknown') || ')', '') as previous_judge
from judge_drift as d
where {{ shared.chosen_judges('d') }}
order by verdict_change_rate desc nulls last, experiment_id, criterion, contract_id, previous_contract_id
