-- The largest board first, and its best model on top.
select * from judge_leaderboard
order by
    sum(scored_pairs) over (partition by experiment_id, criterion, contract_id, component) desc,
    experiment_id asc, criterion asc, contract_id asc, component asc, rank asc, model asc
