{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('c') }} as judge from judge_failure_clusters as c
where {{ shared.chosen_judges('c') }} {% if 'topic' in has %}and topic = $topic{% endif %}
order by disagreement_count desc, topic, experiment_id, criterion, contract_id
