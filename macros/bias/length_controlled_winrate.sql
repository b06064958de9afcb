{#
    B's win rate at equal lengths: a logistic regression on the length gap, read at 0. See docs/bias.md.
    The gap x is (length_b - length_a) / (length_b + length_a), rounded to 0.01. The fit is by Newton's method.
#}
{% macro length_controlled_winrate(relation, score_B='score_B', length_a='length_a', length_b='length_b', group_by=[], cluster_by=none) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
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

    length_fit_bins as (
        select length_bins.* from length_bins
        inner join length_overlap on can_fit and {{ mirror_judge.same_group('length_bins', 'length_overlap', group_by) }}
    ),

    length_fits as ({{ mirror_judge.fit_logistic('length_fit_bins', group_by) }}),

    -- w0 and w1 are the intercept's row of the inverse curvature.
    converged as (
        select {{ keys }} b0, b1, h11 / (h00 * h11 - h01 * h01) as w0, -h01 / (h00 * h11 - h01 * h01) as w1
        from length_fits
        where moved < 1e-6 and h00 * h11 - h01 * h01 > 1e-9
    ),

    -- The sandwich: each prompt's pull on the intercept, squared.
    length_sandwich as (
        select
            {{ keys }} b0,
            sqrt(sum(pull * pull) * count(*) / (count(*) - 1) * (sum(size) - 1) / (sum(size) - 2)) as se
        from (
            select {{ mirror_judge.leading_keys(group_by, 'fit') }} b0, count(*) as size,
                sum((y - {{ mirror_judge.logistic('b0 + b1 * x') }}) * (w0 + w1 * x)) as pull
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
