-- The items whose calls all failed, and that no queue holds.
select experiment_id, criterion, count(*) as items
from judge_scores anti join judge_score_queue using (experiment_id, criterion, contract_id, model, item_id)
where score is null
group by all
