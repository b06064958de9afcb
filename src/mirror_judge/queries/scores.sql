select * from judge_score_summary
order by experiment_id asc, criterion asc, mean_score desc nulls last, model asc, contract_id asc
