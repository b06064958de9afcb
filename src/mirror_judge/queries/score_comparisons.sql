-- What stops a launch comes first, and then the best.
select * from judge_score_comparisons
order by
    is_regression and has_baseline desc, decision = 'insufficient_data' asc, if(is_regression, mean_difference, -mean_difference) asc nulls last,
    experiment_id asc, criterion asc, model_b asc, model_a asc, contract_id asc
