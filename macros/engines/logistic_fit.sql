{#
    A logistic regression on one variable by Newton's steps, from bins with x, a count n and its points.
    For each group: b0, b1, how far the last step moved them, and the curvature h00, h01 and h11.
    DuckDB recurses. Spark cannot aggregate in a recursion, so it folds an array.
#}
{% macro fit_logistic(bins, group_by, steps=14) %}
    {%- set determinant = 'nullif(%(h00)s * %(h11)s - %(h01)s * %(h01)s, 0)' %}
    {{ return(adapter.dispatch('fit_logistic', 'mirror_judge')(bins, group_by, steps, [
        '(%(h11)s * %(g0)s - %(h01)s * %(g1)s) / ' ~ determinant,
        '(%(h00)s * %(g1)s - %(h01)s * %(g0)s) / ' ~ determinant,
    ])) }}
{% endmacro %}


{% macro logistic(logit) -%}
    (1 / (1 + exp(-greatest(-30, least(30, {{ logit }})))))
{%- endmacro %}


{% macro duckdb__fit_logistic(bins, group_by, steps, moves) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    {%- set sums = {'g0': 'g0', 'g1': 'g1', 'h00': 'h00', 'h01': 'h01', 'h11': 'h11'} %}
    with recursive newton as (
        select distinct {{ keys }} 0 as step, 0e0 as b0, 0e0 as b1, 1e0 as moved, 0e0 as h00, 0e0 as h01, 0e0 as h11
        from {{ bins }}

        union all

        select {{ keys }} step + 1, b0 + move_0, b1 + move_1, abs(move_0) + abs(move_1), h00, h01, h11
        from (
            select
                {{ keys }} step, b0, b1,
                sum(points - n * p) as g0, sum((points - n * p) * x) as g1,
                sum(n * p * (1 - p)) as h00, sum(n * p * (1 - p) * x) as h01, sum(n * p * (1 - p) * x * x) as h11,
                {{ moves[0] % sums }} as move_0, {{ moves[1] % sums }} as move_1
            from (
                select bins.*, step, b0, b1, {{ mirror_judge.logistic('b0 + b1 * x') }} as p
                from {{ bins }} as bins
                inner join newton on {{ mirror_judge.same_group('bins', 'newton', group_by) }}
                where step < {{ steps }} and moved >= 1e-13
            )
            group by {{ keys }} step, b0, b1
        )
    )

    select {{ keys }} b0, b1, moved, h00, h01, h11 from newton
    where step = {{ steps }} or moved < 1e-13
{% endmacro %}


{% macro default__fit_logistic(bins, group_by, steps, moves) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    {%- set sums = {'g0': 's[0]', 'g1': 's[1]', 'h00': 's[2]', 'h01': 's[3]', 'h11': 's[4]'} %}
    {#- Spark has no let, so transform(array(value), name -> body)[0] stands in. #}
    select {{ keys }} fit[0] as b0, fit[1] as b1, fit[2] as moved, fit[3] as h00, fit[4] as h01, fit[5] as h11
    from (
        select {{ keys }} aggregate(
            sequence(1, {{ steps }}), array(0e0, 0e0, 1e0, 0e0, 0e0, 0e0),
            (b, step) -> aggregate(
                bins, array(0e0, 0e0, 0e0, 0e0, 0e0),
                (s, bin) -> transform(array({{ mirror_judge.logistic('b[0] + b[1] * bin.x') }}), p -> array(
                    s[0] + bin.points - bin.n * p, s[1] + (bin.points - bin.n * p) * bin.x,
                    s[2] + bin.n * p * (1 - p), s[3] + bin.n * p * (1 - p) * bin.x, s[4] + bin.n * p * (1 - p) * bin.x * bin.x
                ))[0],
                s -> transform(
                    array(array({{ moves[0] % sums }}, {{ moves[1] % sums }})),
                    move -> array(b[0] + move[0], b[1] + move[1], abs(move[0]) + abs(move[1]), s[2], s[3], s[4])
                )[0]
            )
        ) as fit
        from (select {{ keys }} collect_list(struct(x, n, points)) as bins from {{ bins }} {{ mirror_judge.group_by_keys(group_by) }})
    )
{% endmacro %}
