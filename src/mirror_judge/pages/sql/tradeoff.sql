-- Of the marks that fail the same items, the strictest is shown, as it is the nearest to a score that was given.
select * replace (bool_or(is_best_accuracy) over alike as is_best_accuracy)
from ({% include '_marks.sql' %})
window alike as (partition by experiment_id, criterion, contract_id, true_negatives, false_negatives)
qualify threshold = max(threshold) over alike
order by experiment_id, criterion, contract_id, raw_threshold
