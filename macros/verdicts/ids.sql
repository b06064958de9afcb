{#
    Users keep these ids in dashboards, so no recipe ever changes, and the criterion counts only where there is one.
    The lengths keep (a|b, c) apart from (a, b|c).
#}
{% macro stable_id(columns, criterion=none) -%}
    left(md5(
        {%- for column in columns %}cast(length({{ column }}) as string) || ':' || {{ column }}{{ ' || ' if not loop.last }}{% endfor %}
        {%- if criterion %} || case {{ criterion }} when 'default' then '' else '/' || {{ criterion }} end{% endif -%}
    ), 16)
{%- endmacro %}


{# Reads the comparison keys. #}
{% macro comparison_id() -%}
    {{ mirror_judge.stable_id(['experiment_id'] + mirror_judge.contract_keys() + ['model_a', 'model_b'], 'criterion') }}
{%- endmacro %}


{# Reads the matchup keys. #}
{% macro panel_id() -%}
    {{ mirror_judge.stable_id(mirror_judge.model_pair_keys() + ["'ensemble'"], 'criterion') }}
{%- endmacro %}


{# Stands in for a prompt_id, so that pairs and items with one prompt share a cluster. #}
{% macro prompt_text_id(prompt) -%}
    'text:' || left(md5(nullif({{ mirror_judge.trim_spaces(prompt) }}, '')), 16)
{%- endmacro %}
