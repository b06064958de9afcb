{# A list var as a query: the given text fields, and `place`, which counts from 1. #}
{% macro setting_rows(name, fields) -%}
    select 0 as place{% for field in fields %}, cast(null as string) as {{ field }}{% endfor %} where false
    {%- for record in mirror_judge.setting(name) %}
    union all select {{ loop.index }}{% for field in fields %}, {{ mirror_judge.quote_text(record[field]) if field in record else 'null' }}{% endfor %}
    {%- endfor %}
{%- endmacro %}


{% macro is_listed(column, name) -%}
    (false{% for item in mirror_judge.setting(name) %} or {{ column }} = {{ mirror_judge.quote_text(item) }}{% endfor %})
{%- endmacro %}


{% macro judge_weight(judge_model_id) -%}
    case
        {%- for judge, weight in mirror_judge.setting('judge_weights').items() %}
        when {{ judge_model_id }} = {{ mirror_judge.quote_text(judge) }} then {{ mirror_judge.as_sql_double(weight) }}
        {%- endfor %}
        when true then 1e0
    end
{%- endmacro %}


{% macro number_setting(name) %}
    {{ return(mirror_judge.as_sql_double(mirror_judge.setting(name))) }}
{% endmacro %}
