select
    experiment_id,
    judge_model_id,
    day,
    $comparison as comparison,
    comparison_id as series,
    score_b as score,
    1 as weight,
    design_effect,
    first_slot,
    flip
from judge_pair_facts
