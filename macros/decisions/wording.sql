{# The nudge makes both engines round a half the same way. #}
{% macro percent(share) -%}
    (cast(cast(round(100 * ({{ share }}) + 1e-7, 1) as decimal(4, 1)) as string) || '%')
{%- endmacro %}


{% macro whole_number(count) -%}
    cast(cast({{ count }} as bigint) as string)
{%- endmacro %}


{# A rate of B's, as the candidate's. #}
{% macro for_candidate(rate_B, else_rate_B=none) -%}
    (case when is_candidate_b then {{ rate_B }} else 1 - {{ else_rate_B or rate_B }} end)
{%- endmacro %}


{% macro candidate_rate_text(rate) -%}
    {{ mirror_judge.percent(mirror_judge.for_candidate(rate)) }}
    || ' ({{ '%g' | format(100 * mirror_judge.setting('judge_confidence_level')) }}% interval '
    || {{ mirror_judge.percent(mirror_judge.for_candidate(rate ~ '_low', rate ~ '_high')) }}
    || ' to ' || {{ mirror_judge.percent(mirror_judge.for_candidate(rate ~ '_high', rate ~ '_low')) }} || ')'
{%- endmacro %}


{% macro judge_label() -%}
    case
        when is_panel then 'a panel of ' || {{ mirror_judge.whole_number('judge_count') }}
        when judge_model_id = 'unknown' then 'an unnamed judge'
        else judge_model_id
    end || coalesce(' (rubric ' || nullif(nullif(rubric_version, 'unknown'), 'ensemble') || ')', '')
{%- endmacro %}


{# The checks that meet a condition in a group of audit rows, as a list. #}
{% macro listed_checks(condition) -%}
    nullif(concat_ws(', '
        {%- for check in mirror_judge.default_limits() %}, max(case when check_name = '{{ check }}' and {{ condition }} then check_name end){% endfor -%}
    ), '')
{%- endmacro %}
