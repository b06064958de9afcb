-- Where do two contracts differ on the same pairs? Name your own two judges.
select
    earlier.experiment_id,
    earlier.outcome as earlier_outcome,
    later.outcome as later_outcome,
    count(*) as pair_count
from {{ ref('judge_pair_verdicts') }} as earlier
inner join {{ ref('judge_pair_verdicts') }} as later
    on
        earlier.experiment_id = later.experiment_id
        and earlier.model_a = later.model_a
        and earlier.model_b = later.model_b
        and earlier.pair_id = later.pair_id
where
    earlier.judge_model_id = 'cobalt-judge-2026-01-10' and earlier.rubric_version = 'v3'
    and later.judge_model_id = 'cobalt-judge-2026-03-01' and later.rubric_version = 'v3'
group by earlier.experiment_id, earlier.outcome, later.outcome
