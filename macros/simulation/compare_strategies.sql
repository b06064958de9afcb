{# How near four ways of ordering the responses come to the truth, over simulated runs. See docs/macros.md. #}
{% macro compare_strategies(pairs, true_winrate_B, position_bias, seed, runs=200, tolerance=0.05) %}
    {%- set truth = mirror_judge.as_sql_double(true_winrate_B | float) %}
    with
    strategy_log as ({{ mirror_judge.simulate_judgments(pairs, true_winrate_B, position_bias, seed, runs) }}),

    strategy_pairs as ({{ mirror_judge.mirror_pivot('strategy_log', ['experiment_id', 'pair_id']) }}),

    strategy_scores as (
        select
            experiment_id,
            score_B,
            1 - {{ mirror_judge.first_slot_score('verdict_AB') }} as a_first,
            {{ mirror_judge.first_slot_score('verdict_BA') }} as b_first,
            {{ mirror_judge.uniform(seed, 'order', ['experiment_id', 'pair_id']) }} < 0.5 as drew_a_first
        from strategy_pairs
    ),

    strategy_runs as (
        select
            strategy,
            count(*) * case strategy when 'mirror' then 2 else 1 end as calls,
            avg(case
                when strategy = 'mirror' then score_B
                when strategy = 'always_a_first' or (strategy = 'random_order' and drew_a_first) then a_first
                else b_first
            end) as winrate_B
        from strategy_scores
        cross join (
            select 'always_a_first' as strategy
            union all select 'always_b_first'
            union all select 'random_order'
            union all select 'mirror'
        ) as strategies
        group by strategy, experiment_id
    )

    select
        strategy,
        {{ truth }} as true_winrate_B,
        avg(winrate_B) as mean_winrate_B,
        avg(winrate_B) - {{ truth }} as mean_error,
        stddev_samp(winrate_B) as spread,
        avg(case when abs(winrate_B - {{ truth }}) <= {{ mirror_judge.as_sql_double(tolerance + 1e-9) }} then 1e0 else 0e0 end) as share_within_tolerance,
        max(calls) as calls_per_run
    from strategy_runs
    group by strategy
{% endmacro %}
