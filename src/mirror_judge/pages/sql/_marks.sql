{% import '_shared.sql' as shared with context %}
select t.*, {{ shared.judge_name('t') }} as judge, {{ shared.on_scale('threshold') }} as raw_threshold, scale_low, scale_high, lower_is_better,
    true_negatives + false_positives as failed_by_people, true_positives + false_negatives as passed_by_people,
    failed_by_people + passed_by_people as labeled_items,
    true_negatives / nullif(failed_by_people, 0) as caught_share, false_negatives / nullif(passed_by_people, 0) as wrongly_failed_share
from judge_thresholds as t
left join {{ shared.scales() }} as scales on {{ shared.same_case('t', 'scales', ['contract_id']) }}
where {{ shared.chosen_judges('t') }}
