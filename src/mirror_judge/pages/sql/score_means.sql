{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('s') }} as judge from judge_score_summary as s
where {{ shared.chosen('s', candidate=['model']) }}
order by experiment_id asc, criterion asc, judge asc, contract_id asc, mean_score desc nulls last, model asc
