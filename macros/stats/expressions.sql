{# least() and greatest() skip nulls, and would turn a missing figure into a bound. #}
{% macro clip(value, low='0e0', high='1e0') -%}
    (case when {{ value }} < {{ low }} then {{ low }} when {{ value }} > {{ high }} then {{ high }} else {{ value }} end)
{%- endmacro %}


{# A sum of squares got by subtraction: what is left below the rounding error of `scale` is zero. #}
{% macro denoised(value, scale) -%}
    (case when {{ value }} <= 1e-12 * {{ scale }} then 0e0 else {{ value }} end)
{%- endmacro %}


{% macro as_sql_double(number) %}
    {% set text = number | float | string %}
    {{ return(text if 'e' in text else text ~ 'e0') }}
{% endmacro %}


{# Group columns with a comma after each, so that an empty list needs no special case. #}
{% macro leading_keys(columns, alias=none) -%}
    {% for column in mirror_judge.as_list(columns) %}{{ alias ~ '.' if alias }}{{ column }}, {% endfor %}
{%- endmacro %}


{% macro group_by_keys(columns) -%}
    {% if columns %}group by {{ mirror_judge.as_list(columns) | join(', ') }}{% endif %}
{%- endmacro %}


{% macro estimate_columns(alias, name, as_name=none) -%}
    {% for part in ['', '_low', '_high'] -%}
        {{ alias }}.{{ name }}{{ part }}{% if as_name %} as {{ as_name }}{{ part }}{% endif %}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# min and max, also of the attributes that are true or false, which PostgreSQL's refuse. #}
{% macro min_of(column) -%}
    {{ 'bool_and' if column in mirror_judge.flag_attributes() else 'min' }}({{ column }})
{%- endmacro %}


{% macro max_of(column) -%}
    {{ 'bool_or' if column in mirror_judge.flag_attributes() else 'max' }}({{ column }})
{%- endmacro %}


{# A group's value, or null if its rows disagree. #}
{% macro agreed(column) -%}
    case when {{ mirror_judge.min_of(column) }} = {{ mirror_judge.max_of(column) }} then {{ mirror_judge.min_of(column) }} end
{%- endmacro %}


{# Whether a score reaches a threshold. The slack is for scores such as (0.1 + 0.5) / 2, which fall a hair short. #}
{% macro passes(score, threshold) -%}
    ({{ score }} + 1e-9 >= {{ threshold }})
{%- endmacro %}


{# A, B or tie, from B's score. #}
{% macro side_of_score(score_B) -%}
    case when {{ score_B }} > 0.5e0 then 'B' when {{ score_B }} < 0.5e0 then 'A' when {{ score_B }} = 0.5e0 then 'tie' end
{%- endmacro %}


{% macro score_of_side(side) -%}
    case {{ side }} when 'B' then 1e0 when 'tie' then 0.5e0 when 'A' then 0e0 end
{%- endmacro %}


{# The columns that one branch of a union does not have. #}
{% macro nulls(columns) -%}
    {% for column in columns %}null as {{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{# Whether a list of names, with a comma and a space between them, has this one. #}
{% macro lists(names, name) -%}
    {{ mirror_judge.has_text("', ' || " ~ names ~ " || ','", "', ' || " ~ name ~ " || ','") }}
{%- endmacro %}
