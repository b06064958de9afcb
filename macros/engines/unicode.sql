{# A text with each accented letter in its composed form. Spark has no function for that, and leaves it as it is. #}
{% macro composed(text) %}
    {{ return(adapter.dispatch('composed', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__composed(text) -%}
    {{ text }}
{%- endmacro %}

{% macro duckdb__composed(text) -%}
    nfc_normalize({{ text }})
{%- endmacro %}

{% macro postgres__composed(text) -%}
    normalize({{ text }})
{%- endmacro %}
