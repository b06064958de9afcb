{# The mean of a difference of scores in each group, with the `reach` of its t interval, and the `z` that has the same tail. #}
{% macro mean_difference(relation, difference, group_by, cluster_by) %}
    with
    difference_means as ({{ mirror_judge.mean_intervals(relation, shifts={'mean': difference}, group_by=group_by, cluster_by=cluster_by) }}),

    difference_spreads as (
        select
            *,
            {{ mirror_judge.critical_value('mean_effective_clusters', is_always_t=true) }} as t,
            -- Differences that never vary still leave room for a rare one: the rule of three.
            case when mean_se = 0 then -ln({{ mirror_judge.significance_level() }}) / mean_effective_clusters end as least_reach
        from difference_means
    )

    select
        {{ group_by | join(', ') }},
        mean_count as shared_items,
        mean_effective_clusters as effective_prompts,
        mean as mean_difference,
        coalesce(least_reach, t * mean_se) as reach,
        {{ mirror_judge.t_as_z('(mean / coalesce(least_reach / t, mean_se))', 'greatest(1, mean_effective_clusters - 1)') }} as z
    from difference_spreads
{% endmacro %}
