{# least() and greatest() skip nulls, and would turn a missing figure into a bound. #}
{% macro clip(value, low='0e0', high='1e0') -%}
    (case when {{ value }} < {{ low }} then {{ low }} when {{ value }} > {{ high }} then {{ high }} else {{ value }} end)
{%- endmacro %}


{# A sum of squares got by subtraction: what is left below the rounding error of `scale` is zero. #}
{% macro denoised(value, scale) -%}
    (case when {{ value }} <= 1e-12 * {{ scale }} then 0e0 else {{ value }} end)
{%- endmacro %}


{% macro as_sql_double(number) %}
    {{ return('%.17e' | format(number)) }}
{% endmacro %}


{# Group columns with a comma after each, so that an empty list needs no special case. #}
{% macro leading_keys(columns) -%}
    {% for column in mirror_judge.as_list(columns) %}{{ column }}, {% endfor %}
{%- endmacro %}


{% macro group_by_keys(columns) -%}
    {% if columns %}group by {{ mirror_judge.as_list(columns) | join(', ') }}{% endif %}
{%- endmacro %}
