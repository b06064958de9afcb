-- A pair stands here once for each column, so two columns are two series.
select
    experiment_id,
    judge_model_id,
    day,
    $comparison as comparison,
    comparison_id || picked.split_by as series,
    score_b as score,
    1 as weight,
    design_effect,
    picked.split_by,
    jsonb_extract_path_text(to_jsonb(facts), picked.split_by) as split_value
from judge_pair_facts as facts
cross join (
$columns
) as picked
