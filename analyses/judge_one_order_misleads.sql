-- In which experiments would judging in one order have picked the other model?
select
    experiment_id,
    criterion,
    judge_model_id,
    corrected_winrate_B,
    naive_winrate_B_a_first,
    naive_winrate_B_b_first
from {{ ref('judge_winrates') }}
where
    (corrected_winrate_B_low > 0.5 and least(naive_winrate_B_a_first, naive_winrate_B_b_first) < 0.5)
    or (corrected_winrate_B_high < 0.5 and greatest(naive_winrate_B_a_first, naive_winrate_B_b_first) > 0.5)
