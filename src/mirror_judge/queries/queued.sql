select experiment_id, criterion, count(*) as calls
from (select experiment_id, criterion from judge_queue union all select experiment_id, criterion from judge_score_queue)
group by all
