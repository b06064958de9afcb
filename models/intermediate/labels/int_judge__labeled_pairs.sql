select
    pairs.*,
    humans.human_verdict as human_choice,
    humans.human_score as human_score_B,
    humans.labeled_at,
    humans.serves_every_experiment
from {{ ref('judge_pair_verdicts') }} as pairs
inner join {{ ref('int_judge__human_verdicts') }} as humans
    on
        humans.task = 'pairwise'
        and pairs.pair_id = humans.unit_id
        and {{ same_keys('pairs', 'humans', ['experiment_id', 'model_a', 'model_b']) }}
where pairs.used_calls + pairs.error_calls > 0
