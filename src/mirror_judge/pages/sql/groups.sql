select found.*, scores.contract_id, exists (from (show tables) where name = 'int_judge__groups') as can_be_listed
from judge_groups as found
left join judge_score_comparisons as scores using (comparison_id)
where launch_id = $of_launch
order by found.answer_rank
