{# The checks of judge_audit. human_agreement is a floor, and contract is in days. #}
{% macro default_limits() %}
    {{ return({
        'position': 0.05, 'verbosity': 0.05, 'self_preference': 0.04, 'format': 0.05,
        'drift': 0.03, 'human_agreement': 0.6, 'contract': 31, 'judge_health': 0.05,
    }) }}
{% endmacro %}


{# Drift is also a large share of changed verdicts, or a fall of kappa. #}
{% macro all_limits() %}
    {{ return(dict(mirror_judge.default_limits(), verdict_change=0.35, kappa_drop=0.1)) }}
{% endmacro %}


{% macro check_limit(check_name, rubric_version) -%}
    {%- set given = mirror_judge.setting('judge_limits') -%}
    case
        {%- for check, default in mirror_judge.all_limits().items() %}
        {%- for rubric, limit in given.get(check, {}).items() if rubric != 'default' %}
        when {{ check_name }} = '{{ check }}' and {{ rubric_version }} = {{ mirror_judge.quote_text(rubric) }} then {{ mirror_judge.as_sql_double(limit) }}
        {%- endfor %}
        when {{ check_name }} = '{{ check }}' then {{ mirror_judge.as_sql_double(given.get(check, {}).get('default', default)) }}
        {%- endfor %}
    end
{%- endmacro %}


{% macro check_name_rows() -%}
    ('{{ mirror_judge.default_limits() | join("'), ('") }}')
{%- endmacro %}


{# Whether the team set this check's limit itself. #}
{% macro is_own_limit(check, rubric_version) -%}
    (1 = 0
        {%- for rubric in mirror_judge.setting('judge_limits').get(check, {}) %}
        or {{ 'true' if rubric == 'default' else rubric_version ~ ' = ' ~ mirror_judge.quote_text(rubric) }}
        {%- endfor %})
{%- endmacro %}
