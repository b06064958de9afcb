-- The labelled cases on which a judge was wrong under any of its contracts, with their texts.
select distinct
    wrong.judge_model_id, wrong.experiment_id, wrong.criterion, wrong.task, wrong.pair_id, wrong.item_id,
    coalesce(pairs.prompt_id, items.prompt_id) as prompt_id, wrong.human_verdict, wrong.human_score,
    cases.prompt, cases.response_a, cases.response_b, cases.response
from judge_disagreements as wrong
inner join judge_cases as cases
    on (wrong.experiment_id, wrong.criterion, wrong.model_a, wrong.model_b, wrong.pair_id, wrong.model, wrong.item_id)
    is not distinct from (cases.experiment_id, cases.criterion, cases.model_a, cases.model_b, cases.pair_id, cases.model, cases.item_id)
left join judge_pair_verdicts as pairs on wrong.comparison_id = pairs.comparison_id and wrong.pair_id = pairs.pair_id
left join judge_scores as items
    on wrong.experiment_id = items.experiment_id and wrong.contract_id = items.contract_id
    and wrong.criterion = items.criterion and wrong.model = items.model and wrong.item_id = items.item_id
where coalesce(cases.response_a, cases.response_b, cases.response) is not null
order by all
