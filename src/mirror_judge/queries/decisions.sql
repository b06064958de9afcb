-- The decisions that count, each with the number of judges and rubrics that saw its two models.
select *,
    count(distinct nullif(contract_id, 'ensemble')) over rivalry as contract_count,
    count(distinct contract_id) over (partition by experiment_id, criterion, incumbent_model, candidate_model, judge_model_id) as rubric_count
from judge_decisions
window rivalry as (partition by experiment_id, criterion, incumbent_model, candidate_model)
qualify is_primary
order by answer_rank
