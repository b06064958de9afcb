-- Which calls between two dates had no randomized order, and how many of those were not mirrored either?
select
    calls.experiment_id,
    calls.judge_model_id,
    count(*) as call_count,
    count(*) filter (where pairs.is_unmirrored) as unmirrored_calls
from {{ ref('judge_calls') }} as calls
inner join {{ ref('judge_pair_verdicts') }} as pairs
    on calls.comparison_id = pairs.comparison_id and calls.pair_id = pairs.pair_id
where
    calls.status = 'used'
    and not calls.position_randomized
    and calls.judged_at >= date '2026-04-01'
    and calls.judged_at < date '2026-05-01'
group by calls.experiment_id, calls.judge_model_id
