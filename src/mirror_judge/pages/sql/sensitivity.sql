select scenario, winrate, winrate_low, winrate_high, pairs_touched, does_lead_hold, is_loss_ruled_out from judge_sensitivity
where comparison_id = $decision
order by scenario = 'as_judged' desc, winrate_low asc, scenario asc
