-- Each labelled case with its texts, and the contracts that got it wrong.
with errors as (
    select
        experiment_id, criterion, model_a, model_b, pair_id, model, item_id,
        list({judge_model_id: judge_model_id, rubric_version: rubric_version, prompt_template_hash: prompt_template_hash} order by contract_id) as wrong,
        min(human_verdict) as human_verdict
    from judge_disagreements
    where $judge is null or judge_model_id = $judge
    group by all
)

select cases.*, errors.wrong, errors.human_verdict
from judge_cases as cases
left join errors
    on (cases.experiment_id, cases.criterion, cases.model_a, cases.model_b, cases.pair_id, cases.model, cases.item_id)
    is not distinct from (errors.experiment_id, errors.criterion, errors.model_a, errors.model_b, errors.pair_id, errors.model, errors.item_id)
where cases.is_labeled
order by all
