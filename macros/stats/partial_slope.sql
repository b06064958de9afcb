{#
    The coefficient of x in a linear regression of y on x and a control, with a clustered interval.
    x and y are first freed of the control, which leaves a regression on one variable.
#}
{% macro partial_slope(relation, y, x, control, group_by=[], cluster_by=none) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    with
    slope_rows as (
        select
            {{ keys }} {{ cluster_by or 'row_number() over (order by 1 + 1)' }} as slope_cluster,
            cast({{ y }} as {{ mirror_judge.double_type() }}) as y, cast({{ x }} as {{ mirror_judge.double_type() }}) as x, cast({{ control }} as {{ mirror_judge.double_type() }}) as c
        from {{ relation }}
        where ({{ y }}) is not null and ({{ x }}) is not null and ({{ control }}) is not null
    ),

    slope_moments as (
        select
            {{ keys }} avg(y) as mean_y, avg(x) as mean_x, avg(c) as mean_c,
            case when var_pop(c) > 1e-12 then covar_pop(y, c) / var_pop(c) else 0e0 end as y_on_c,
            case when var_pop(c) > 1e-12 then covar_pop(x, c) / var_pop(c) else 0e0 end as x_on_c
        from slope_rows
        {{ mirror_judge.group_by_keys(group_by) }}
    ),

    slope_clusters as (
        select {{ keys }} count(*) as size, sum(free_x * free_x) as xx, sum(free_x * free_y) as xy
        from (
            select slope_rows.*, x - mean_x - x_on_c * (c - mean_c) as free_x, y - mean_y - y_on_c * (c - mean_c) as free_y
            from slope_rows inner join slope_moments on {{ mirror_judge.same_group('slope_rows', 'slope_moments', group_by) }}
        ) as freed
        group by {{ keys }} slope_cluster
    ),

    slope_sums as (
        select
            {{ keys }} cast(sum(size) as bigint) as n, count(*) as g, sum(xx) as total_xx,
            case when sum(xx) > 1e-12 * sum(size) and sum(size) > 3 and count(*) > 1 then sum(xy) / sum(xx) end as slope,
            sum(xy * xy) as xy_xy, sum(xy * xx) as xy_xx, sum(xx * xx) as xx_xx
        from slope_clusters
        {{ mirror_judge.group_by_keys(group_by) }}
    ),

    slope_reach as (
        select *, case when slope is not null then {{ mirror_judge.z_value() }} / total_xx * sqrt(
            {{ mirror_judge.denoised('xy_xy - 2 * slope * xy_xx + slope * slope * xx_xx', 'xy_xy') }} * g / (g - 1) * (n - 1) / (n - 3)
        ) end as reach
        from slope_sums
    )

    select {{ keys }} slope, slope - reach as slope_low, slope + reach as slope_high, n as slope_count
    from slope_reach
{% endmacro %}
