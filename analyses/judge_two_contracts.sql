-- Where do two contracts differ on the same pairs? Each two that share pairs get their own rows.
select
    one.experiment_id,
    one.criterion,
    one.judge_model_id as one_judge,
    one.rubric_version as one_rubric,
    other.judge_model_id as other_judge,
    other.rubric_version as other_rubric,
    one.outcome as one_outcome,
    other.outcome as other_outcome,
    count(*) as pair_count,
    one.contract_id as one_contract_id,
    other.contract_id as other_contract_id
from {{ ref('judge_pair_verdicts') }} as one
inner join {{ ref('judge_pair_verdicts') }} as other
    on
        one.experiment_id = other.experiment_id
        and one.model_a = other.model_a
        and one.model_b = other.model_b
        and one.criterion = other.criterion
        and one.pair_id = other.pair_id
        and one.contract_id < other.contract_id
group by all
order by all
