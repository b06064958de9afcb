-- Which judge agrees with people best, and what does a call to it cost?
select
    agreement.experiment_id,
    agreement.criterion,
    agreement.judge_model_id,
    agreement.rubric_version,
    agreement.kappa,
    agreement.inter_rater_kappa,
    contracts.cost_usd / contracts.call_count as cost_per_call
from {{ ref('judge_human_agreement') }} as agreement
inner join {{ ref('judge_contracts') }} as contracts on agreement.contract_id = contracts.contract_id
order by agreement.experiment_id asc, agreement.criterion asc, agreement.kappa desc
