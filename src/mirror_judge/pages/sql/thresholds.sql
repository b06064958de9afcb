from ({% include '_marks.sql' %})
where is_best_accuracy
order by accuracy - baseline_accuracy desc, experiment_id, criterion, contract_id
