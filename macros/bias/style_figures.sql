{# The length fit over `pairs` beside the balanced rate over `comparable`, for each value of `key`. #}
{% macro style_figures(pairs, comparable, score_B, key, cluster_by) %}
    with
    fits as ({{ mirror_judge.length_controlled_winrate(pairs, score_B, group_by=key, cluster_by=cluster_by) }}),

    balances as ({{ mirror_judge.style_balanced_winrate(comparable, score_B, group_by=key, cluster_by=cluster_by) }})

    select
        balances.*,
        {{ mirror_judge.qualified('fits', ['pairs_with_lengths', 'matched_pairs', 'mean_length_a', 'mean_length_b', 'length_control_status']) }},
        {{ mirror_judge.estimate_columns('fits', 'length_controlled_winrate_B') }}
    from balances
    left join fits on balances.{{ key }} = fits.{{ key }}
{% endmacro %}
