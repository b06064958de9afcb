{#
    How much more the judge errs toward the side with a trait than away from it. See docs/bias.md.
    It needs 10 pairs in each group, whose intervals combine as a root sum of squares.
    Subtracting people's win rate from the judge's would not work. Noise pulls a judge toward 50%, and that would look like a bias
    whenever one side is truly better.
#}
{% macro excess_preference(relation, trait_side, reference='human_choice', score_B='score_B', group_by=[], cluster_by=none) %}
    {%- set for_trait = mirror_judge.score_for(trait_side, score_B) %}
    {%- set is_decided = '(' ~ reference ~ ") in ('A', 'B')" %}
    {%- set has_enough = 'least(toward_count, away_count) >= 10' %}
    with leanings as (
        {{ mirror_judge.mean_intervals(relation, group_by=group_by, cluster_by=cluster_by, shares={
            'toward': 'case when ' ~ is_decided ~ ' and (' ~ reference ~ ') <> (' ~ trait_side ~ ') then ' ~ for_trait ~ ' end',
            'away': 'case when (' ~ reference ~ ') = (' ~ trait_side ~ ') then 1 - ' ~ for_trait ~ ' end',
        }) }}
    )

    select
        {{ mirror_judge.leading_keys(group_by) }}
        case when {{ has_enough }} then (toward - away) / 2 end as excess,
        case when {{ has_enough }} then (toward - away - {{ mirror_judge.in_quadrature('toward - toward_low', 'away_high - away') }}) / 2 end as excess_low,
        case when {{ has_enough }} then (toward - away + {{ mirror_judge.in_quadrature('toward_high - toward', 'away - away_low') }}) / 2 end as excess_high,
        toward_count + away_count as reference_pairs
    from leanings
{% endmacro %}


{% macro score_for(side, score_B) -%}
    (case {{ side }} when 'B' then {{ score_B }} when 'A' then 1 - ({{ score_B }}) end)
{%- endmacro %}


{# The side that is over 1.2 times as long as the other; null for a matched pair. #}
{% macro longer_side(length_a='length_a', length_b='length_b') -%}
    case when 5e0 * ({{ length_b }}) > 6e0 * ({{ length_a }}) then 'B' when 5e0 * ({{ length_a }}) > 6e0 * ({{ length_b }}) then 'A' end
{%- endmacro %}


{# The side that meets prose in another format. #}
{% macro formatted_side(format_a='format_a', format_b='format_b') -%}
    case
        when {{ format_a }} = 'prose' and {{ format_b }} <> 'prose' then 'B'
        when {{ format_b }} = 'prose' and {{ format_a }} <> 'prose' then 'A'
    end
{%- endmacro %}


{# The side that alone is of the judge's family. #}
{% macro own_family_side(judge_family='judge_family', family_a='family_a', family_b='family_b') -%}
    case
        when {{ family_a }} = {{ family_b }} then null
        when {{ mirror_judge.is_same_family(judge_family, family_b) }} then 'B'
        when {{ mirror_judge.is_same_family(judge_family, family_a) }} then 'A'
    end
{%- endmacro %}
