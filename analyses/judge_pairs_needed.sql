-- How many pairs would show a gap of 2, 5 or 10 points from 50%, with 80% power at the 95% level?
select
    winrates.experiment_id,
    winrates.criterion,
    winrates.judge_model_id,
    winrates.scored_pairs,
    gaps.gap,
    ceil(
        power((1.96 + 0.8416) * winrates.score_deviation / gaps.gap, 2) * winrates.scored_pairs / winrates.effective_pairs
    ) as pairs_needed
from {{ ref('judge_winrates') }} as winrates
cross join (values (0.02), (0.05), (0.10)) as gaps (gap)
where winrates.scored_pairs > 0
