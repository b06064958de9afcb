{# A list var as a query: the given text fields, and `place`, which counts from 1. A list of names has the field `name`. #}
{% macro setting_rows(name, fields) -%}
    select 0 as place{% for field in fields %}, cast(null as {{ mirror_judge.string_type() }}) as {{ field }}{% endfor %} where false
    {%- for record in mirror_judge.setting(name) %}
    {%- set record = {'name': record} if record is string else record %}
    union all select {{ loop.index }} as place
        {%- for field in fields %}, {{ mirror_judge.quote_text(record[field]) if field in record else 'null' }} as {{ field }}{% endfor %}
    {%- endfor %}
{%- endmacro %}


{# Each model, experiment and judge that a var names. #}
{% macro names_in_settings() -%}
    {%- set setting = mirror_judge.setting -%}
    select cast(null as {{ mirror_judge.string_type() }}) as setting, cast(null as {{ mirror_judge.string_type() }}) as kind, cast(null as {{ mirror_judge.string_type() }}) as name where false
    {%- for source, kind, names in [
        ('judge_baseline_models', 'model', setting('judge_baseline_models')),
        ('judge_launch_experiments', 'experiment', setting('judge_launch_experiments')),
        ('judge_floor_rules', 'experiment', setting('judge_floor_rules') | selectattr('experiment_id', 'defined') | map(attribute='experiment_id')),
        ('judge_criteria', 'criterion', setting('judge_criteria')),
        ('judge_primary_criteria', 'criterion', setting('judge_primary_criteria')),
        ('judge_segments', 'column', setting('judge_segments')),
        ('judge_weights', 'judge', setting('judge_weights')),
    ] %}
        {%- for name in names %}
    union distinct select '{{ source }}' as setting, '{{ kind }}' as kind, {{ mirror_judge.quote_text(name) }} as name
        {%- endfor %}
    {%- endfor %}
{%- endmacro %}


{# Spark would read `where (false)` as an alias and its columns. #}
{% macro is_listed(column, name) -%}
    (1 = 0{% for item in mirror_judge.setting(name) %} or {{ column }} = {{ mirror_judge.quote_text(item) }}{% endfor %})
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


{% macro flag_setting(name) %}
    {{ return('true' if mirror_judge.setting(name) else 'false') }}
{% endmacro %}


{# The criteria that have a rubric of their own. A case that names no criterion is due on each. #}
{% macro rubric_criteria() -%}
    select 0 as place, cast(null as {{ mirror_judge.string_type() }}) as name where false
    {%- for name, given in mirror_judge.setting('judge_criteria').items() if 'rubric' in given %}
    union all select {{ loop.index }} as place, {{ mirror_judge.quote_text(name) }} as name
    {%- endfor %}
{%- endmacro %}
