-- On which pairs did the slot decide? Those where the judge was surest come first.
select
    experiment_id,
    criterion,
    judge_model_id,
    pair_id,
    segment,
    tie_kind,
    least(confidence_AB, confidence_BA) as confidence
from {{ ref('judge_pair_verdicts') }}
where is_flipped
order by confidence desc nulls last, experiment_id asc, pair_id asc
