{# The nudge makes both engines round a half the same way. #}
{% macro percent(share) -%}
    (cast(cast(round(100 * ({{ share }}) + 1e-7, 1) as decimal(4, 1)) as string) || '%')
{%- endmacro %}


{% macro whole_number(count) -%}
    cast(cast({{ count }} as bigint) as string)
{%- endmacro %}


{% macro two_places(number) -%}
    cast(cast(round({{ number }} + 1e-9, 2) as decimal(18, 2)) as string)
{%- endmacro %}


{% macro counted(count, noun) -%}
    ({{ mirror_judge.whole_number(count) }} || if({{ count }} = 1, ' {{ noun }}', ' {{ noun }}s'))
{%- endmacro %}


{# Reads `rate` with its _low and _high. #}
{% macro rate_text(rate) -%}
    {{ mirror_judge.percent(rate) }} || ' ({{ '%g' | format(100 * mirror_judge.setting('judge_confidence_level')) }}% interval '
    || {{ mirror_judge.percent(rate ~ '_low') }} || ' to ' || {{ mirror_judge.percent(rate ~ '_high') }} || ')'
{%- endmacro %}


{% macro margin_text() -%}
    {{ '%g' | format(100 * mirror_judge.setting('judge_equivalence_margin')) }} points
{%- endmacro %}


{# Reads is_panel, judge_count and the contract. #}
{% macro judge_label() -%}
    case
        when is_panel then 'a panel of ' || {{ mirror_judge.whole_number('judge_count') }}
        when judge_model_id = 'unknown' then 'an unnamed judge'
        else judge_model_id
    end || coalesce(' (rubric ' || nullif(nullif(rubric_version, 'unknown'), 'ensemble') || ')', '')
{%- endmacro %}


{# Up to three places, without trailing zeros. #}
{% macro plain_number(number) -%}
    regexp_replace(cast(cast(round({{ number }} + 1e-9, 3) as decimal(24, 3)) as string), '[.]?0+$', '')
{%- endmacro %}
