-- The launches of the same two models in other experiments.
select other.experiment_id, other.verdict, other.launch_id, (
    select arg_min(comparison_id, d.answer_rank) from judge_decisions as d
    where is_primary and (d.experiment_id, d.candidate_model, d.incumbent_model) = (other.experiment_id, other.candidate_model, other.incumbent_model)
) as comparison_id
from judge_launches as own
inner join judge_launches as other on own.candidate_model = other.candidate_model and own.incumbent_model = other.incumbent_model
where own.launch_id = $of_launch and other.launch_id <> own.launch_id and 'unknown' not in (own.candidate_model, own.incumbent_model)
order by other.is_ready_to_ship, other.answer_rank
