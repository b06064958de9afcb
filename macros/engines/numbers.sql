{# A relation with one column, n, that counts from 1. #}
{% macro integers(count) %}
    {{ return(adapter.dispatch('integers', 'mirror_judge')(count)) }}
{% endmacro %}

{% macro default__integers(count) %}
    {{ return('(select generated_number as n from (' ~ dbt.generate_series(count) ~ ') as series)') }}
{% endmacro %}

{% macro duckdb__integers(count) %}
    {{ return('(select range as n from range(1, ' ~ (count + 1) ~ '))') }}
{% endmacro %}


{% macro hex_to_integer(digits) %}
    {{ return(adapter.dispatch('hex_to_integer', 'mirror_judge')(digits)) }}
{% endmacro %}

{% macro default__hex_to_integer(digits) %}
    {{ return('cast(conv(' ~ digits ~ ', 16, 10) as bigint)') }}
{% endmacro %}

{% macro duckdb__hex_to_integer(digits) %}
    {{ return("cast('0x' || " ~ digits ~ ' as bigint)') }}
{% endmacro %}


{# Folds `step`, an expression of acc and i, over i from `start` down to 1. acc begins at 1. #}
{% macro fold_countdown(start, step) %}
    {{ return(adapter.dispatch('fold_countdown', 'mirror_judge')(start, step)) }}
{% endmacro %}

{% macro default__fold_countdown(start, step) -%}
    reduce(filter(sequence({{ start }}, 0, -1), i -> i > 0), 1e0, (acc, i) -> {{ step }})
{%- endmacro %}

{% macro duckdb__fold_countdown(start, step) -%}
    list_reduce(cast(range(cast({{ start }} as bigint), 0, -1) as double[]), lambda acc, i: {{ step }}, 1e0)
{%- endmacro %}
