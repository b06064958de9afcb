{# The jackknife's standard error of a value over the refits of a board. An aggregate. #}
{% macro jackknife_se(value, left_out) -%}
    case when count(*) > 2 then sqrt((count(*) - 2) * var_pop(case when {{ left_out }} >= 0 then {{ value }} end)) end
{%- endmacro %}


{# B's strength less A's for every two models of a board, with its error. #}
{% macro strength_gaps(refits) %}
    select
        one.board, one.model as model_a, other.model as model_b, count(*) - 1 as buckets,
        max(case when one.left_out = -1 then other.strength - one.strength end) as gap,
        {{ mirror_judge.jackknife_se('other.strength - one.strength', 'one.left_out') }} as se,
        min(one.is_converged or one.left_out >= 0) as is_converged,
        max(one.bloc <> other.bloc and coalesce(one.record, other.record) is not null) as is_unbounded
    from {{ refits }} as one
    inner join {{ refits }} as other on one.board = other.board and one.left_out = other.left_out and one.model <> other.model
    group by one.board, one.model, other.model
{% endmacro %}


{% macro ratings(refits, gaps, group_by) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    with
    fitted as (
        select
            {{ keys }} board, component, model, scored_pairs, record, bloc, one_sided_pairs, count(*) - 1 as buckets,
            min(is_converged or left_out >= 0) as is_converged,
            1000 + 400 / ln(10) * max(case when left_out = -1 then strength end) as fitted_rating,
            400 / ln(10) * {{ mirror_judge.jackknife_se('strength', 'left_out') }} as se
        from {{ refits }}
        group by {{ keys }} board, component, model, scored_pairs, record, bloc, one_sided_pairs
    ),

    -- Across blocs, a one-sided record alone must carry the claim: a sign test on its pairs.
    tested as (
        select
            gaps.board, gaps.model_a as model, gap,
            greatest(
                coalesce({{ mirror_judge.normal_p_value(mirror_judge.t_as_z('(gap / (gaps.se + 1e-6))', 'nullif(gaps.buckets - 1e0, 0)')) }}, 1e0),
                {% for side in ['one', 'other'] -%}
                if(
                    {{ side }}.one_sided_pairs is null or one.bloc = other.bloc, 0e0, power(0.5e0, least({{ side }}.one_sided_pairs, {{ side }}.buckets) - 1)
                ){{ ',' if loop.first }}
                {% endfor %}
            ) * count(*) over (partition by gaps.board, gaps.model_a) < {{ mirror_judge.significance_level() }} as is_apart
        from {{ gaps }} as gaps
        inner join fitted as one on gaps.board = one.board and gaps.model_a = one.model
        inner join fitted as other on gaps.board = other.board and gaps.model_b = other.model
    ),

    ranges as (
        select board, model, 1 + count(case when gap > 1e-5 then 1 end) as place,
            1 + count(case when is_apart and gap > 0 then 1 end) as best, 1 + count(*) - count(case when is_apart and gap < 0 then 1 end) as worst
        from tested
        group by board, model
    )

    select
        {{ mirror_judge.leading_keys(group_by, 'fitted') }} fitted.board, cast(component as bigint) as component, fitted.model,
        case when is_converged then fitted_rating end as rating,
        {% for bound, sign in [('low', '-'), ('high', '+')] -%}
        case when is_converged and record is null then fitted_rating {{ sign }} {{ mirror_judge.critical_value('buckets') }} * se end as rating_{{ bound }},
        {% endfor -%}
        {% for column, name in [('place', 'rank'), ('best', 'rank_best'), ('worst', 'rank_worst')] -%}
        case when is_converged then {{ column }} end as {{ name }},
        {% endfor -%}
        scored_pairs,
        case when not is_converged then 'not_converged' when se is null then 'one_prompt' else coalesce(record, 'ok') end as status
    from fitted
    inner join ranges on fitted.board = ranges.board and fitted.model = ranges.model
{% endmacro %}
