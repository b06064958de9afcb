{#
    The mean of a value from 0 to 1 in each slice of a group, with a z-test against the rest of the group.
    The test takes the whole group's deviation, as the null hypothesis does, and the larger design effect.
    Its continuity correction is for scores that move in halves.
#}
{% macro slice_contrasts(relation, value, group_by, slice_by, cluster_by) %}
    with
    slices as ({{ mirror_judge.mean_intervals(relation, {'mean': value}, group_by + [slice_by], cluster_by) }}),

    wholes as ({{ mirror_judge.mean_intervals(relation, {'mean': value}, group_by, cluster_by) }}),

    contrasts as (
        select
            slices.*,
            wholes.mean_count - slices.mean_count as rest_count,
            (wholes.mean * wholes.mean_count - slices.mean * slices.mean_count) / nullif(wholes.mean_count - slices.mean_count, 0) as rest_mean,
            wholes.mean_sd as whole_sd,
            wholes.mean_count / wholes.mean_effective_count as whole_design_effect
        from slices inner join wholes on {{ mirror_judge.same_keys('slices', 'wholes', group_by) }}
    ),

    z_scores as (
        select *, case when least(mean_count, rest_count) >= 10 then sign(mean - rest_mean) * greatest(
            0, abs(mean - rest_mean) - (1 / mean_count + 1 / rest_count) / 4
        ) / whole_sd / sqrt(
            greatest(1 / mean_effective_count, whole_design_effect / mean_count) + whole_design_effect / rest_count
        ) end as z
        from contrasts
    )

    select *, {{ mirror_judge.normal_p_value('z') }} as p_value from z_scores
{% endmacro %}
