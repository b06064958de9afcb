{% import '_shared.sql' as shared with context %}
with due as (
    select experiment_id, criterion, contract_id, judge_model_id, model_a, model_b, pair_id, presentation_order, reason from judge_queue
    union all by name
    select experiment_id, criterion, contract_id, judge_model_id, model, item_id, reason from judge_score_queue
    union all by name
    select experiment_id, criterion, contract_id, judge_model_id, model, item_id, 'judge_error' as reason from judge_scores where score is null
)

select *, count(*) filter (reason <> 'judge_error') over () as all_to_make, count(*) filter (reason = 'judge_error') over () as all_to_repeat
from (select distinct * from due) as due
where {{ shared.chosen('due', candidate=['model_a', 'model_b', 'model']) }}
order by reason, experiment_id, pair_id, item_id, criterion, model_a, model_b, model, contract_id, presentation_order
