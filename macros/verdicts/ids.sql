{#
    Users keep these ids in dashboards, so no recipe ever changes, and the criterion counts only where there is one.
    The lengths keep (a|b, c) apart from (a, b|c).
#}
{% macro stable_id(columns, criterion=none) -%}
    left(md5(
        {%- for column in columns %}cast(length({{ column }}) as {{ mirror_judge.string_type() }}) || ':' || {{ column }}{{ ' || ' if not loop.last }}{% endfor %}
        {%- if criterion %} || case {{ criterion }} when 'default' then '' else '/' || {{ criterion }} end{% endif -%}
    ), 16)
{%- endmacro %}


{# From the comparison keys of the relation called `alias`. #}
{% macro comparison_id(alias) -%}
    {%- set keys = mirror_judge.qualified(alias, ['experiment_id'] + mirror_judge.contract_keys() + ['model_a', 'model_b']) -%}
    {{ mirror_judge.stable_id(keys.split(', '), alias ~ '.criterion') }}
{%- endmacro %}


{# From its matchup keys. #}
{% macro panel_id(alias) -%}
    {%- set keys = mirror_judge.qualified(alias, mirror_judge.model_pair_keys()) -%}
    {{ mirror_judge.stable_id(keys.split(', ') + ["'ensemble'"], alias ~ '.criterion') }}
{%- endmacro %}


{% macro launch_id(incumbent, candidate) -%}
    {{ mirror_judge.stable_id(['experiment_id', 'coalesce(' ~ incumbent ~ ", '')", candidate]) }}
{%- endmacro %}


{# Stands in for a prompt_id, so that pairs and items with one prompt share a cluster. #}
{% macro prompt_text_id(prompt) -%}
    'text:' || left(md5(nullif({{ mirror_judge.trim_spaces(prompt) }}, '')), 16)
{%- endmacro %}


{# A number for the pair of the calls called `alias`, which joins faster than its keys. #}
{% macro pair_hash(alias) %}
    {{ return(mirror_judge.row_hash([alias ~ '.comparison_key', alias ~ '.pair_id'])) }}
{% endmacro %}
