{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('s') }} as judge, {{ shared.on_scale('human_corrected_mean') }} as raw_human_corrected_mean
from judge_score_summary as s
left join (
    select experiment_id, criterion, contract_id, model, count(*) filter (error_calls > 0) as error_items, count(*) filter (not has_passed) as failed_items,
        sum(trials)::bigint as trials, sum(passed_trials) filter (trials > 0)::bigint as passed_trials, max(trials) > 1 as has_trials
    from judge_scores group by all
) using (experiment_id, criterion, contract_id, model)
where {{ shared.chosen('s', candidate=['model']) }}
order by experiment_id asc, criterion asc, judge asc, contract_id asc, mean_score desc nulls last, model asc
