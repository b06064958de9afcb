{% import '_shared.sql' as shared with context %}
select * from judge_findings as f
where {{ shared.chosen('f') }}
order by adjusted_p_value, experiment_id, criterion, contract_id, finding_rank
