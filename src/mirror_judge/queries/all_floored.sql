-- Where a rule left the judge nothing, there is no launch to say so.
select format('{} fails the floor rule {} on {} of {} responses, and no judge was asked. Mend the model or the rule.', model, rule_name, failures, checked_responses) as message
from judge_floor
where failures > 0 and experiment_id not in (select experiment_id from judge_winrates union select experiment_id from judge_scores)
order by failures desc, model, rule_name
