{% macro is_json(text) %}
    {{ return(adapter.dispatch('is_json', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__is_json(text) -%}
    (try_parse_json({{ text }}) is not null)
{%- endmacro %}

{% macro duckdb__is_json(text) -%}
    {#- json_valid lets a trailing comma, NaN and Infinity through. They are looked for outside the strings. -#}
    (case when json_valid({{ text }}) then not regexp_matches(
        regexp_replace({{ text }}, '"(\\.|[^"\\])*"', '0', 'g'), '(?i),\s*[\]}]|nan|inf'
    ) else false end)
{%- endmacro %}
