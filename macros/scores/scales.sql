{# One field of judge_criteria for a criterion, or null. #}
{% macro criterion_setting(field, criterion='criterion') -%}
    case
        {%- for name, scale in mirror_judge.setting('judge_criteria').items() if field in scale %}
        when {{ criterion }} = {{ mirror_judge.quote_text(name) }} then {{ scale[field] | lower if scale[field] is boolean else mirror_judge.as_sql_double(scale[field]) }}
        {%- endfor %}
        when false then {{ 'false' if field == 'lower_is_better' else '0e0' }}
    end
{%- endmacro %}


{# Each list of grades in words, after the condition under which it holds. #}
{% macro grade_lists(criterion) %}
    {% set lists = [] %}
    {% for name, given in mirror_judge.setting('judge_criteria').items() if given.get('grades') %}
        {% do lists.append((criterion ~ ' = ' ~ mirror_judge.quote_text(name), given.grades)) %}
    {% endfor %}
    {{ return(lists + [('true', mirror_judge.setting('judge_score_grades'))] if mirror_judge.setting('judge_score_grades') else lists) }}
{% endmacro %}


{% macro grade_count(criterion) -%}
    case {% for condition, grades in mirror_judge.grade_lists(criterion) %}when {{ condition }} then {{ grades | length }} {% endfor %}when false then 0 end
{%- endmacro %}


{% macro pass_threshold(criterion='criterion') -%}
    coalesce({{ mirror_judge.criterion_setting('pass_threshold', criterion) }}, {{ mirror_judge.number_setting('judge_pass_threshold') }})
{%- endmacro %}


{# What people count as a pass. Once it is set, the judge's threshold can move alone. #}
{% macro human_pass_threshold(criterion='criterion') -%}
    coalesce({{ mirror_judge.criterion_setting('human_pass_threshold', criterion) }}, {{ mirror_judge.pass_threshold(criterion) }})
{%- endmacro %}


{# A score on 0..1 with higher as better, or null if it is off its scale. A pass is good whichever way the scale runs. #}
{% macro rescaled(score, word, lower_is_better, low='scales.low', high='scales.high') -%}
    case
        when {{ mirror_judge.is_grade_word(word) }} then {{ score }}
        when {{ word }} is not null then case when {{ lower_is_better }} then 1 - {{ score }} else {{ score }} end
        when {{ score }} between {{ low }} and {{ high }}
            then case when {{ lower_is_better }} then {{ high }} - {{ score }} else {{ score }} - {{ low }} end / ({{ high }} - {{ low }})
    end
{%- endmacro %}


{# The way back. `scale` names the columns of the lowest score, the highest, and whether lower is better. #}
{% macro on_own_scale(score, scale, opposite=none) -%}
    {%- set low, high, lower_is_better = scale -%}
    case when {{ lower_is_better }} then {{ high }} - ({{ high }} - {{ low }}) * {{ opposite or score }} else {{ low }} + ({{ high }} - {{ low }}) * {{ score }} end
{%- endmacro %}


{% macro estimate_on_own_scale(score, scale, name) -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        {{ mirror_judge.on_own_scale(score ~ own, scale, score ~ other) }} as {{ name }}{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# A gain with its interval, on the scale of the columns low, high and lower_is_better. #}
{% macro own_difference(gain, name) -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        (high - low) * if(lower_is_better, -{{ gain }}{{ other }}, {{ gain }}{{ own }}) as {{ name }}{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{% macro scale_columns() %}
    {{ return(['low', 'high', 'steps', 'lower_is_better', 'has_no_direction', 'is_direction_assumed', 'has_two_readings']) }}
{% endmacro %}
