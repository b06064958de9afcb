{#
    Each set of keys, named once.
    matchup: two models on one criterion of an experiment, whoever judges them.
    rivalry: a matchup, on whichever sides its models were logged.
    subject: what is audited: a comparison, or a contract's scores on one criterion of an experiment.
    source: one contract's work on one model, or a comparison.
    instrument: a contract on one criterion and task, across experiments.
#}

{% macro contract_keys() %}
    {{ return(['judge_model_id', 'rubric_version', 'prompt_template_hash']) }}
{% endmacro %}


{% macro model_pair_keys() %}
    {{ return(['experiment_id', 'model_a', 'model_b']) }}
{% endmacro %}


{# Two models on one criterion of an experiment, whoever judges them. #}
{% macro matchup_keys() %}
    {{ return(mirror_judge.model_pair_keys() + ['criterion']) }}
{% endmacro %}


{% macro comparison_keys() %}
    {{ return(mirror_judge.matchup_keys() + mirror_judge.contract_keys()) }}
{% endmacro %}


{# One contract's work on one criterion of an experiment. #}
{% macro scoring_keys() %}
    {{ return(['experiment_id', 'contract_id', 'criterion']) }}
{% endmacro %}


{# Calibration is measured for each of these. The task is pairwise or pointwise. #}
{% macro calibration_keys() %}
    {{ return(mirror_judge.scoring_keys() + ['task']) }}
{% endmacro %}


{# The same across experiments. #}
{% macro instrument_keys() %}
    {{ return(['contract_id', 'criterion', 'task']) }}
{% endmacro %}


{# What people rate, and what contracts succeed one another on. #}
{% macro question_keys() %}
    {{ return(['experiment_id', 'criterion', 'task']) }}
{% endmacro %}


{% macro item_keys() %}
    {{ return(['experiment_id', 'model', 'criterion', 'item_id']) }}
{% endmacro %}


{# A pair or an item, whichever contract judged it. An item's model is in model_a, and its model_b is empty. #}
{% macro case_keys() %}
    {{ return(mirror_judge.matchup_keys() + ['task', 'case_id']) }}
{% endmacro %}


{# The value of a key that the inputs do not name. #}
{% macro unnamed(key) -%}
    {{ "'default'" if key in ['experiment_id', 'criterion'] else "'unknown'" }}
{%- endmacro %}


{# The columns that open every mart about comparisons, from the relation called `alias`. #}
{% macro comparison_columns(alias, id='comparison_id') -%}
    {{ alias }}.{{ id }}{{ ' as comparison_id' if id != 'comparison_id' }}, {{ alias }}.experiment_id, {{ mirror_judge.contract_columns(alias) }},
    {{ alias }}.model_a, {{ alias }}.model_b, {{ alias }}.criterion
{%- endmacro %}


{% macro contract_columns(alias) -%}
    {{ mirror_judge.qualified(alias, ['contract_id'] + mirror_judge.contract_keys()) }}
{%- endmacro %}


{% macro qualified(alias, columns) -%}
    {% for column in columns %}{{ alias }}.{{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{# Columns that have one value on both sides of a full join. #}
{% macro from_either(left, right, columns) -%}
    {% for column in columns %}coalesce({{ left }}.{{ column }}, {{ right }}.{{ column }}) as {{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{% macro same_keys(left, right, columns) -%}
    {% for column in columns %}{{ left }}.{{ column }} = {{ right }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}


{# A join condition over a caller's group columns, which may be null or none. #}
{% macro same_group(left, right, columns) -%}
    true{% for column in mirror_judge.as_list(columns) %} and {{ left }}.{{ column }} is not distinct from {{ right }}.{{ column }}{% endfor %}
{%- endmacro %}


{# Two models on one criterion of an experiment, on whichever sides they were logged. #}
{% macro rivalry_keys() %}
    {{ return(['experiment_id', 'criterion', 'one_model', 'other_model']) }}
{% endmacro %}


{% macro models_in_name_order(alias) -%}
    least({{ alias }}.model_a, {{ alias }}.model_b) as one_model, greatest({{ alias }}.model_a, {{ alias }}.model_b) as other_model
{%- endmacro %}


{% macro either_way(alias) -%}
    least({{ alias }}.model_a, {{ alias }}.model_b), greatest({{ alias }}.model_a, {{ alias }}.model_b)
{%- endmacro %}


{# A case of a claim. A pair's id may come twice, once from each way round. #}
{% macro contrast_keys() %}
    {{ return(['claim_id', 'is_swapped', 'case_id']) }}
{% endmacro %}


{% macro launch_keys() %}
    {{ return(['experiment_id', 'incumbent_model', 'candidate_model']) }}
{% endmacro %}


{% macro summed(columns) -%}
    {% for column in columns %}sum({{ column }}) as {{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}
