{# No name of these two types is known to every engine. #}
{% macro string_type() %}
    {{ return(adapter.dispatch('type_names', 'mirror_judge')().string) }}
{% endmacro %}

{% macro double_type() %}
    {{ return(adapter.dispatch('type_names', 'mirror_judge')().double) }}
{% endmacro %}

{% macro default__type_names() %}
    {{ return({'string': 'string', 'double': 'double'}) }}
{% endmacro %}

{% macro postgres__type_names() %}
    {{ return({'string': 'text', 'double': 'double precision'}) }}
{% endmacro %}


{% macro no_text() %}
    {{ return('cast(null as ' ~ mirror_judge.string_type() ~ ')') }}
{% endmacro %}


{# A text as a double, or null if it is no number. #}
{% macro parsed_number(text) %}
    {{ return(adapter.dispatch('parsed_number', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__parsed_number(text) -%}
    try_cast({{ text }} as double)
{%- endmacro %}

{% macro postgres__parsed_number(text) -%}
    {#- A cast that fails stops the query, so only what is sure to fit a double gets there. -#}
    {%- set number = '(?i)^\\s*([-+]?(?:(?:[0-9]{1,99}(?:[.][0-9]{0,99})?|[.][0-9]{1,99})(?:e[-+]?0?[0-9]{1,2})?|inf|infinity))\\s*$' -%}
    cast(substring({{ text }} collate "C" from '{{ number }}') as double precision)
{%- endmacro %}


{# A double as text, in which 9 is 9.0. #}
{% macro double_text(number) %}
    {{ return(adapter.dispatch('double_text', 'mirror_judge')(number)) }}
{% endmacro %}

{% macro default__double_text(number) -%}
    cast({{ number }} as string)
{%- endmacro %}

{% macro postgres__double_text(number) -%}
    regexp_replace(cast({{ number }} as text), '^(-?[0-9]+)$', '\1.0')
{%- endmacro %}
