{# The gates for verdicts on pairs, in the order in which they are reported. #}
{% macro gates() %}
    {{ return([
        'better', 'enough_pairs', 'missing_pairs', 'style', 'family', 'people', 'audit', 'other_judges', 'other_criteria', 'panel',
        'many_candidates', 'repeats', 'recent', 'repeated_looks', 'responses', 'segments', 'log', 'run',
    ]) }}
{% endmacro %}


{# The same for scores. A name that is in both lists is one gate. #}
{% macro score_gates() %}
    {{ return([
        'regression', 'coverage', 'criteria', 'same_test', 'responses', 'people', 'segments', 'recent', 'tail', 'minimum', 'audit', 'direction',
        'many_candidates', 'repeats', 'run',
    ]) }}
{% endmacro %}


{% macro gate_rows() -%}
    (values
        {%- for task, names in [('pairwise', mirror_judge.gates()), ('pointwise', mirror_judge.score_gates())] %}{% for name in names %}
        ('{{ task }}', '{{ name }}', {{ loop.index }}){{ ',' if not loop.last or task == 'pairwise' }}
        {%- endfor %}{% endfor %}
    ) as gates (task, gate, gate_order)
{%- endmacro %}


{% macro goal_rows() -%}
    (values ('better'), ('no_worse'), ('no_regression')) as goals (goal)
{%- endmacro %}


{# The team's goal, or else the default for a launch that has pairs or has none. #}
{% macro launch_goal(has_pairs) -%}
    {%- set goal = mirror_judge.setting('judge_launch_goal') -%}
    {{ mirror_judge.quote_text(goal) if goal else 'if(' ~ has_pairs ~ ", 'better', 'no_regression')" }}
{%- endmacro %}


{# The last look of a run that could have stopped early needs a little more: 2.05 deviations in place of 1.96. #}
{% macro last_look_z() -%}
    ({{ mirror_judge.z_value() }} + 0.09e0)
{%- endmacro %}


{# The gates whose block more pairs of the same kind could lift. #}
{% macro could_more_pairs_clear(gate) -%}
    {{ gate }} in ('better', 'enough_pairs', 'missing_pairs', 'style', 'many_candidates', 'repeats', 'repeated_looks', 'responses')
{%- endmacro %}
