-- Which way of ordering the two responses finds the true win rate?
-- B truly wins 55%, and the judge gives the first slot 20 points.
with strategies as (
    {{ compare_strategies(pairs=500, true_winrate_B=0.55, position_bias=0.20, seed=1, runs=200) }}
)

select * from strategies
order by share_within_tolerance desc, strategy asc
