{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('c') }} as judge from judge_failure_clusters as c
where {{ shared.chosen('c') }}
order by disagreement_count desc, topic, experiment_id, criterion, contract_id
