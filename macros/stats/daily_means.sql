{#
    For each group and day: that day's mean, the last seven days' with a clustered interval, and whether those differ from all before.
    `value` is from 0 to 1. See docs/monitoring.md.
#}
{% macro daily_means(relation, value, group_by, day='day', cluster_by='prompt_id') %}
    {%- set keys = group_by | join(', ') %}
    {%- set same_keys, qualified = mirror_judge.same_keys, mirror_judge.qualified %}
    with
    prompt_days as (
        select {{ keys }}, {{ cluster_by }} as prompt_id, {{ day }} as day, 1e0 * count(*) as size, sum({{ value }}) as points, sum({{ value }} * {{ value }}) as squares
        from {{ relation }}
        where {{ day }} is not null and {{ value }} is not null
        group by {{ keys }}, {{ cluster_by }}, {{ day }}
    ),

    days as (
        select {{ keys }}, day, sum(size) as size, sum(points) as points, sum(squares) as squares, sum(size * size) as size_squares,
            sum(sum(size)) over so_far as all_size, sum(sum(points)) over so_far as all_points
        from prompt_days
        group by {{ keys }}, day
        window so_far as (partition by {{ keys }} order by day rows unbounded preceding)
    ),

    day_figures as (
        select {{ keys }}, day, days.size as cases, days.size * days.size / size_squares as size, points / days.size as mean,
            greatest(0, squares / days.size - power(points / days.size, 2)) as variance, 0e0 as bridge_variance
        from days
    ),

    contrasts as (
        {{ mirror_judge.day_contrast('day_figures', group_by, {7: ('range between 6 preceding and current row', 'range between unbounded preceding and 7 preceding')}) }}
    ),

    -- A prompt's total over a week, squared, is the sum of the products of each two of its days.
    day_products as (
        select {{ qualified('one', group_by) }}, one.day, other.day as other_day,
            sum(one.points * other.points) as ss, sum(one.points * other.size) as sn, sum(one.size * other.size) as nn
        from prompt_days as one
        inner join prompt_days as other
            on {{ same_keys('one', 'other', group_by + ['prompt_id']) }} and other.day between one.day - 6 and one.day + 6
        group by {{ qualified('one', group_by) }}, one.day, other.day
    ),

    week_sums as (
        select {{ qualified('days', group_by) }}, days.day, sum(ss) as ss, sum(sn) as sn, sum(nn) as nn,
            {% for total in ['size', 'points', 'squares'] -%}
            sum(case when products.day = other_day then day_totals.{{ total }} end) as week_{{ total }}{{ ',' if not loop.last }}
            {% endfor %}
        from day_products as products
        inner join days as day_totals on {{ same_keys('products', 'day_totals', group_by + ['day']) }}
        cross join (values (0), (1), (2), (3), (4), (5), (6)) as offsets (later)
        inner join days on {{ same_keys('products', 'days', group_by) }} and days.day = products.day + later
        where other_day between days.day - 6 and days.day
        group by {{ qualified('days', group_by) }}, days.day
    ),

    weeks as (
        select days.*, ss, sn, nn, week_size as n, week_size * week_size / nn as g, week_points / week_size as m, week_squares / week_size as q,
            (all_points - week_points) / nullif(all_size - week_size, 0) as earlier_mean, case when contrasts.is_tested then contrasts.z end as day_z
        from days
        inner join week_sums on {{ same_keys('days', 'week_sums', group_by + ['day']) }}
        inner join contrasts on {{ same_keys('days', 'contrasts', group_by + ['day']) }}
    ),

    sized_weeks as (
        select *, {{ mirror_judge.effective_size('') }} as k from (select *, {{ mirror_judge.clustered_variance('') }} as v from weeks) as varied
    ),

    tested_weeks as (
        select *, {{ mirror_judge.critical_value('g') }} * {{ mirror_judge.shrunk_sd('') }} / sqrt(k + 2) as reach,
            case when not {{ mirror_judge.has_few_prompts('g') }} then day_z end as z
        from sized_weeks
    )

    select
        {{ keys }}, day, cast(size as bigint) as day_count, points / size as day_mean, cast(n as bigint) as week_count, m as week_mean,
        {{ mirror_judge.clip(mirror_judge.shrunk_mean('') ~ ' - reach') }} as week_mean_low,
        {{ mirror_judge.clip(mirror_judge.shrunk_mean('') ~ ' + reach') }} as week_mean_high,
        earlier_mean, size * size / size_squares as day_prompts,
        -- The level is shared among 90 daily looks.
        90 * {{ mirror_judge.normal_p_value('z') }} < {{ mirror_judge.significance_level() }} as has_changed,
        case when z is null then 'Not tested: it needs 30 prompts in the seven days, and 30 results on seven days before them.' end as reason
    from tested_weeks
{% endmacro %}
