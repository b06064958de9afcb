select
    experiment_id,
    judge_model_id,
    day,
    model,
    criterion,
    judge_model_id || ' #' || left(contract_id, 6) as contract,
    cast(row(experiment_id, contract_id, model, criterion) as text) as series,
    score,
    weight,
    design_effect,
    passed
from judge_score_facts
