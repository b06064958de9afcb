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


{% macro check_limit(check_name='check_name', rubric_version='rubric_version') -%}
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


{#
    One kind of evidence for a check, as a row of int_judge__audit_evidence.
    `is_referenced` is false for a stand-in that a measurement against people or other judges should replace.
#}
{% macro evidence(check_name, subject_id, effect, observations, can_fail='true', is_referenced='true', detail='cast(null as string)', offset='', measure=none) -%}
    {{ subject_id }} as subject_id,
    {{ check_name }} as check_name,
    {{ measure or check_name }} as measure,
    {% for part in ['', '_low', '_high'] %}{{ effect }}{{ part }} {{ offset }} as effect{{ part }}, {% endfor %}
    cast({{ observations }} as bigint) as observations,
    {{ can_fail }} as can_fail,
    {{ is_referenced }} as is_referenced,
    {{ detail }} as detail
{%- endmacro %}


{% macro check_name_rows() -%}
    ('{{ mirror_judge.default_limits() | join("'), ('") }}')
{%- endmacro %}
