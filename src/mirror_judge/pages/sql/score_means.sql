{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('s') }} as judge, {{ shared.on_scale('human_corrected_mean') }} as raw_human_corrected_mean,
    (select count(*) from judge_scores as i where i.error_calls > 0 and {{ shared.same_case('i', 's', ['contract_id', 'model']) }}) as error_items,
    (select count(*) from judge_scores as i where not i.has_passed and {{ shared.same_case('i', 's', ['contract_id', 'model']) }}) as failed_items
from judge_score_summary as s
where {{ shared.chosen('s', candidate=['model']) }}
order by experiment_id asc, criterion asc, judge asc, contract_id asc, mean_score desc nulls last, model asc
