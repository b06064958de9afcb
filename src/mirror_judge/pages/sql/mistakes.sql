{% import '_shared.sql' as shared with context %}
-- A kind of mistake once, over all the judges that made it.
select failure_topic as topic, count(*) as disagreement_count, count(distinct contract_id) as judges,
    (select max(fix) from judge_failure_clusters as c where c.topic = failure_topic) as fix
from judge_disagreements as wrong
where failure_topic is not null and {{ shared.chosen('wrong', candidate=['model_a', 'model_b', 'model']) }}
group by failure_topic
order by disagreement_count desc, topic asc
