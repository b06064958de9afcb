{% import '_shared.sql' as shared with context %}
select experiment_id, criterion, {{ shared.judge_name('t') }} as judge, threshold, accuracy, baseline_accuracy, f1, false_positives, false_negatives,
    true_positives + false_positives + false_negatives + true_negatives as labeled_items, contract_id
from judge_thresholds as t
where {{ shared.chosen('t') }} and is_best_accuracy
order by accuracy - baseline_accuracy desc, experiment_id, criterion, contract_id
