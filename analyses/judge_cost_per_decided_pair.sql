-- What does one pair with a winner cost? Ties and errors are paid for too.
with costs as (
    select
        comparison_id,
        sum(cost_usd) as cost_usd
    from {{ ref('judge_calls') }}
    where status <> 'duplicate'
    group by comparison_id
)

select
    winrates.experiment_id,
    winrates.criterion,
    winrates.judge_model_id,
    costs.cost_usd,
    winrates.wins_A + winrates.wins_B as decided_pairs,
    costs.cost_usd / nullif(winrates.wins_A + winrates.wins_B, 0) as cost_per_decided_pair
from {{ ref('judge_winrates') }} as winrates
inner join costs on winrates.comparison_id = costs.comparison_id
