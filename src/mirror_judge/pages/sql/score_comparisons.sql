{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('c') }} as judge from judge_score_comparisons as c
where {{ shared.chosen('c', candidate=['model_b']) }}
order by
    is_regression and has_baseline desc, decision = 'insufficient_data' asc, if(is_regression, mean_difference, -mean_difference) asc nulls last,
    experiment_id asc, criterion asc, model_b asc, model_a asc, contract_id asc
