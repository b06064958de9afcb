{% import '_shared.sql' as shared with context %}
-- The gates that block, or would.
select
    gate, status, evidence, remedy, concat_ws(', ', model_b, nullif(criterion, 'default'), nullif(experiment_id, 'default')) as criterion,
    {experiment: experiment_id, criterion: g.criterion, contract: contract_id, model: model_b, task: 'pointwise', 'show': 'suspect'} as suspect_keys,
    case gate when 'responses' then (
        select count(*) from judge_suspect_responses as suspects
        semi join judge_scores as items on {{ shared.same_case('items', 'suspects', ['model', 'item_id']) }} and items.contract_id = g.contract_id
        where {{ shared.same_case('g', 'suspects', []) }} and suspects.model = g.model_b
    ) end as suspects
from judge_score_gates as g
where {{ shared.chosen('g', candidate=['model_b']) }} and status in ('block', 'waived')
order by status, experiment_id, model_b, gate_order, comparison_id
