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


{# The column `rate` with its _low and _high. #}
{% macro rate_text(rate) -%}
    {{ mirror_judge.percent(rate) }} || ' ({{ mirror_judge.level_text() }} interval '
    || {{ mirror_judge.percent(rate ~ '_low') }} || ' to ' || {{ mirror_judge.percent(rate ~ '_high') }} || ')'
{%- endmacro %}


{% macro level_text() -%}
    {{ '%g' | format(100 * mirror_judge.setting('judge_confidence_level')) }}%
{%- endmacro %}


{% macro margin_text() -%}
    {{ '%g' | format(100 * mirror_judge.setting('judge_equivalence_margin')) }} points
{%- endmacro %}


{# Up to three places, without trailing zeros. #}
{% macro plain_number(number) -%}
    regexp_replace(cast(cast(round({{ number }} + 1e-9, 3) as decimal(24, 3)) as string), '[.]?0+$', '')
{%- endmacro %}


{% macro goal_met_text(goal, incumbent) -%}
    case {{ goal }}
        when 'better' then 'it is better than ' || {{ incumbent }}
        when 'no_worse' then 'it is as good as ' || {{ incumbent }} || ', within the margin'
        else 'no regression against ' || {{ incumbent }} || ' was found'
    end
{%- endmacro %}


{% macro on_criterion(criterion) -%}
    coalesce('On ' || nullif({{ criterion }}, 'default') || ': ', '')
{%- endmacro %}


{# What a gate of the status unknown leaves open, as the end of "Could not check ...". #}
{% macro open_question(gate) -%}
    case {{ gate }}
        when 'style' then 'whether length or format explains the result'
        when 'family' then 'whether the judge favours its own family'
        when 'people' then 'whether people agree'
        when 'other_criteria' then 'whether another criterion got worse'
        when 'panel' then 'whether a panel of judges agrees'
        when 'recent' then 'whether the latest pairs agree'
        when 'minimum' then 'whether the minimum is met'
        else 'the gate ' || {{ gate }}
    end
{%- endmacro %}
