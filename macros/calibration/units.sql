{# A unit is a pair or an item. These columns identify one, whichever contract judged it. #}
{% macro unit_keys() %}
    {{ return(['experiment_id', 'criterion', 'task', 'model_a', 'model_b', 'unit_id']) }}
{% endmacro %}


{# The class that kappa compares: A, B or tie for a pair, pass or fail for an item. #}
{% macro verdict_of(score) -%}
    case task when 'pairwise' then {{ mirror_judge.side_of_score(score) }} else {{ mirror_judge.pass_or_fail(score) }} end
{%- endmacro %}
