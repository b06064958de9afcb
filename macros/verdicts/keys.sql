{% macro contract_keys() %}
    {{ return(['judge_model_id', 'rubric_version', 'prompt_template_hash']) }}
{% endmacro %}


{% macro comparison_keys() %}
    {{ return(['experiment_id'] + mirror_judge.contract_keys() + ['model_a', 'model_b']) }}
{% endmacro %}


{# The columns that open every mart about comparisons, from the relation called `alias`. #}
{% macro comparison_columns(alias) -%}
    {{ mirror_judge.qualified(alias, ['comparison_id', 'experiment_id', 'contract_id'] + mirror_judge.comparison_keys()[1:]) }}
{%- endmacro %}


{# What describes a pair rather than a call, and so must be the same on each of its rows. #}
{% macro pair_attributes() %}
    {{ return(['prompt_id', 'segment', 'length_a', 'length_b', 'format_a', 'format_b', 'failed_rules_a', 'failed_rules_b']) }}
{% endmacro %}


{# The optional columns of a call, which pass from the log to judge_calls unchanged. #}
{% macro call_attributes() %}
    {{ return([
        'judgment_id', 'judged_at', 'judge_confidence', 'probability_B', 'verdict_weight', 'cost_usd',
        'served_model_id', 'position_randomized',
    ]) }}
{% endmacro %}


{% macro qualified(alias, columns) -%}
    {% for column in columns %}{{ alias }}.{{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{% macro same_keys(left, right, columns) -%}
    {% for column in columns %}{{ left }}.{{ column }} = {{ right }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}


{# A join condition over a caller's group columns, which may be null or none. #}
{% macro same_group(left, right, columns) -%}
    true{% for column in mirror_judge.as_list(columns) %} and {{ left }}.{{ column }} is not distinct from {{ right }}.{{ column }}{% endfor %}
{%- endmacro %}


{% macro contract_columns(alias) -%}
    {{ mirror_judge.qualified(alias, ['contract_id'] + mirror_judge.contract_keys()) }}
{%- endmacro %}


{# Calibration is measured for each of these. The task is pairwise or pointwise. #}
{% macro calibration_keys() %}
    {{ return(['experiment_id', 'contract_id', 'criterion', 'task']) }}
{% endmacro %}


{# Users keep these ids in dashboards, so the recipe never changes. The lengths keep (a|b, c) apart from (a, b|c). #}
{% macro stable_id(columns) -%}
    left(md5({% for column in columns %}cast(length({{ column }}) as string) || ':' || {{ column }}{{ ' || ' if not loop.last }}{% endfor %}), 16)
{%- endmacro %}


{# What describes an item, and so must be the same on each of its rows. #}
{% macro item_attributes() %}
    {{ return(['prompt_id', 'segment', 'content_id', 'length', 'format', 'position_randomized', 'score_with_reference', 'few_shot_count']) }}
{% endmacro %}
