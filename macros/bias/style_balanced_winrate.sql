{#
    B's win rate with each length and format gap as common toward A as toward B. It assumes no shape. See docs/bias.md.
    The length gap x is (length_b - length_a) / (length_b + length_a).
    The format gap f is 1 if only B is not prose, -1 if only A is not, and otherwise 0. An unknown
    gap counts as 0. A pair leans toward B or A by the sign of x, or by that of f if x is 0. Pairs are grouped by the size of x, cut at 0,
    .02, .05, .1, .15, .2, .3, .4 and .6. They are also grouped by whether the format leans the same way, the other way, or not at all. In
    a group where p pairs lean toward B and m toward A, the former weigh 2m / (p + m) and the latter 2p / (p + m). A pair that leans
    neither way weighs 1. The rate is the weighted mean, clustered by prompt. It is null if the weighted pairs are worth under 50 pairs,
    or under a tenth of all. This rate describes only the groups that have pairs leaning both ways.
#}
{% macro style_balanced_winrate(
    relation, score_B='score_B', length_a='length_a', length_b='length_b', format_a='format_a', format_b='format_b', group_by=[], cluster_by=none
) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    {%- set pairs %}
        (
            select *, case when coalesce(x, f) is not null then (3 * (0
                {%- for cut in [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6] %} + cast(coalesce(abs(x), 0) > {{ cut }}e0 as int){% endfor -%}
            ) + coalesce(f, 0) * side) else -9 end as stratum
            from (
                select *, cast(sign(coalesce(nullif(x, 0), f, 0)) as int) as side
                from (
                    select
                        {{ keys }}
                        {{ cluster_by or 'row_number() over (order by 1 + 1)' }} as style_cluster,
                        cast({{ score_B }} as double) as y,
                        {{ mirror_judge.length_gap(length_a, length_b) }} as x,
                        {{ mirror_judge.format_gap(format_a, format_b) }} as f
                    from {{ relation }}
                    where {{ score_B }} is not null
                ) as gaps
            ) as sides
        ) as style_pairs
    {%- endset %}
    with
    style_strata as (
        select {{ keys }} stratum, count(*) as size, count(case side when 1 then 1 end) as toward_b, count(case side when -1 then 1 end) as toward_a,
            sum(x) as x_sum, count(x) as x_count, sum(f) as f_sum, count(f) as f_count
        from {{ pairs }}
        group by {{ keys }} stratum
    ),

    style_weights as (
        select {{ mirror_judge.leading_keys(group_by, 'style_pairs') }} style_cluster, y,
            case side when 0 then 1e0 else 2e0 * if(side = 1, toward_a, toward_b) / (toward_a + toward_b) end as style_weight
        from {{ pairs }}
        inner join style_strata on {{ mirror_judge.same_group('style_pairs', 'style_strata', group_by) }} and style_pairs.stratum = style_strata.stratum
        where style_strata.stratum <> -9 and (toward_a * toward_b > 0 or toward_a + toward_b = 0)
    ),

    style_rates as ({{ mirror_judge.mean_intervals('style_weights', {'rate': 'y'}, group_by, 'style_cluster', weight='style_weight') }}),

    style_totals as (
        select {{ keys }} sum(size) as size, sum(x_sum) / nullif(sum(x_count), 0) as mean_length_gap,
            sum(f_sum) / nullif(sum(f_count), 0) as mean_format_gap, cast(sum(f_count) as bigint) as pairs_with_formats
        from style_strata
        {{ mirror_judge.group_by_keys(group_by) }}
    )

    -- These weights add up to the sum of their squares, and so to the effective number of pairs.
    select
        {{ mirror_judge.leading_keys(group_by, 'style_totals') }} mean_length_gap, mean_format_gap, pairs_with_formats,
        {% for part in ['', '_low', '_high'] -%}
        case when rate_count + 1e-6 >= greatest(50, size / 10) then rate{{ part }} end as style_balanced_winrate_B{{ part }},
        {% endfor -%}
        coalesce(rate_count, 0e0) as balanced_pairs
    from style_totals
    left join style_rates on {{ mirror_judge.same_group('style_totals', 'style_rates', group_by) }}
{% endmacro %}


{% macro length_gap(length_a='length_a', length_b='length_b') -%}
    1e0 * (({{ length_b }}) - ({{ length_a }})) / nullif(({{ length_b }}) + ({{ length_a }}), 0)
{%- endmacro %}


{% macro format_gap(format_a='format_a', format_b='format_b') -%}
    cast({{ format_b }} <> 'prose' as int) - cast({{ format_a }} <> 'prose' as int)
{%- endmacro %}
