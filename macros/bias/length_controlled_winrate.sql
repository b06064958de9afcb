{# B's win rate at equal lengths: a logistic regression on the length gap, read at 0. See docs/bias.md. #}
{% macro length_controlled_winrate(relation, score_B='score_B', length_a='length_a', length_b='length_b', group_by=[], cluster_by=none) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    {%- set steps = 14 %}
    {%- set fitted = '(1 / (1 + exp(-greatest(-30, least(30, fit.b0 + fit.b1 * x)))))' %}
    {%- set pairs %}
        (
            select
                {{ keys }}
                {{ cluster_by or 'row_number() over (order by 1 + 1)' }} as length_cluster,
                cast({{ score_B }} as double) as y,
                {{ length_a }} as size_a,
                {{ length_b }} as size_b,
                round(100e0 * (({{ length_b }}) - ({{ length_a }})) / nullif(({{ length_b }}) + ({{ length_a }}), 0)) / 100 as x,
                {{ mirror_judge.longer_side(length_a, length_b) }} is null as is_matched
            from {{ relation }}
            where {{ score_B }} is not null and ({{ length_a }}) + ({{ length_b }}) > 0
        ) as length_pairs
    {%- endset %}
    with
    -- x has at most 201 values, so the fit reads a small table however many pairs there are.
    length_bins as (
        select {{ keys }} x, count(*) as n, sum(y) as points, count(*) filter (where is_matched) as matched,
            sum(size_a) as size_a, sum(size_b) as size_b
        from {{ pairs }}
        group by {{ keys }} x
    ),

    length_overlap as (
        select
            {{ keys }}
            cast(sum(n) as bigint) as pairs_with_lengths,
            cast(sum(matched) as bigint) as matched_pairs,
            sum(size_a) / sum(n) as mean_length_a,
            sum(size_b) / sum(n) as mean_length_b,
            -- Gaps on one side of 0 say nothing about equal lengths.
            min(x) = 0 and max(x) = 0 as has_equal_lengths,
            min(x) < 0 and max(x) > 0 and sum(matched) >= 30 and 10 * sum(matched) >= sum(n) as can_fit
        from length_bins
        {{ mirror_judge.group_by_keys(group_by) }}
        having count(*) > 0
    ),

    newton_0 as (select {{ keys }} 0e0 as b0, 0e0 as b1 from length_overlap where can_fit),

    {%- set weight = 'n * ' ~ fitted ~ ' * (1 - ' ~ fitted ~ ')' %}
    {%- set g0, g1 = 'sum(points - n * ' ~ fitted ~ ')', 'sum((points - n * ' ~ fitted ~ ') * x)' %}
    {%- set h00, h01, h11 = 'sum(' ~ weight ~ ')', 'sum(' ~ weight ~ ' * x)', 'sum(' ~ weight ~ ' * x * x)' %}
    {%- set determinant = 'nullif(' ~ h00 ~ ' * ' ~ h11 ~ ' - power(' ~ h01 ~ ', 2), 0)' %}
    -- Newton's steps, unrolled and each one flat: Spark has no aggregate in recursion, and limits a query's depth.
    {% for step in range(1, steps + 1) -%}
    newton_{{ step }} as (
        select
            {{ mirror_judge.leading_keys(group_by, 'fit') }}
            fit.b0 + ({{ h11 }} * {{ g0 }} - {{ h01 }} * {{ g1 }}) / {{ determinant }} as b0,
            fit.b1 + ({{ h00 }} * {{ g1 }} - {{ h01 }} * {{ g0 }}) / {{ determinant }} as b1
            {%- if loop.last %}, fit.b0 as last_b0, fit.b1 as last_b1, {{ h00 }} as h00, {{ h01 }} as h01, {{ h11 }} as h11{% endif %}
        from length_bins inner join newton_{{ step - 1 }} as fit on {{ mirror_judge.same_group('length_bins', 'fit', group_by) }}
        group by {{ mirror_judge.leading_keys(group_by, 'fit') }} fit.b0, fit.b1
    ),
    {% endfor %}
    converged as (
        select {{ keys }} b0, b1, h11 / (h00 * h11 - h01 * h01) as w0, -h01 / (h00 * h11 - h01 * h01) as w1
        from newton_{{ steps }}
        where abs(b0 - last_b0) + abs(b1 - last_b1) < 1e-6 and h00 * h11 - h01 * h01 > 1e-9
    ),

    -- The sandwich: each prompt's pull on the intercept, squared.
    length_sandwich as (
        select
            {{ keys }} b0,
            sqrt(sum(pull * pull) * count(*) / (count(*) - 1) * (sum(size) - 1) / (sum(size) - 2)) as se
        from (
            select {{ mirror_judge.leading_keys(group_by, 'fit') }} b0, count(*) as size, sum((y - {{ fitted }}) * (w0 + w1 * x)) as pull
            from {{ pairs }} inner join converged as fit on {{ mirror_judge.same_group('length_pairs', 'fit', group_by) }}
            group by {{ mirror_judge.leading_keys(group_by, 'fit') }} b0, length_cluster
        ) as pulls
        group by {{ keys }} b0
        having count(*) > 1
    ),

    equal_length_pairs as (
        select length_pairs.* from {{ pairs }}
        inner join length_overlap on has_equal_lengths and {{ mirror_judge.same_group('length_pairs', 'length_overlap', group_by) }}
    ),

    equal_length_rates as ({{ mirror_judge.mean_intervals('equal_length_pairs', {'rate': 'y'}, group_by, 'length_cluster') }})

    select
        {{ mirror_judge.leading_keys(group_by, 'length_overlap') }}
        pairs_with_lengths,
        matched_pairs,
        mean_length_a,
        mean_length_b,
        {% for part, sign in [('', 0), ('_low', -1), ('_high', 1)] -%}
        coalesce(rate{{ part }}, 1 / (1 + exp(-(b0 + {{ sign }} * {{ mirror_judge.z_value() }} * se)))) as length_controlled_winrate_B{{ part }},
        {% endfor -%}
        case
            when has_equal_lengths or se is not null then 'ok'
            when can_fit then 'not_converged'
            else 'poor_overlap'
        end as length_control_status
    from length_overlap
    left join length_sandwich on {{ mirror_judge.same_group('length_overlap', 'length_sandwich', group_by) }}
    left join equal_length_rates on {{ mirror_judge.same_group('length_overlap', 'equal_length_rates', group_by) }}
{% endmacro %}
