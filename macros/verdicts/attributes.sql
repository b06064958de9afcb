{# What describes a pair rather than a call, and so must be the same on each of its rows. #}
{% macro pair_attributes() %}
    {{ return(['prompt_id'] + mirror_judge.pair_traits() + mirror_judge.floor_results()) }}
{% endmacro %}


{% macro pair_traits() %}
    {{ return(['segment', 'length_a', 'length_b', 'format_a', 'format_b', 'has_responses']) }}
{% endmacro %}


{% macro floor_results() %}
    {{ return(['failed_rules_a', 'failed_rules_b']) }}
{% endmacro %}


{# The optional columns of a call, which pass from the log to judge_calls unchanged. #}
{% macro call_attributes() %}
    {{ return([
        'judgment_id', 'judged_at', 'judge_confidence', 'probability_B', 'verdict_weight', 'cost_usd',
        'served_model_id', 'position_randomized', 'few_shot_count', 'text_hash', 'planned_pairs', 'is_tuned_on',
    ]) }}
{% endmacro %}


{# With prompt_id, what describes an item, and so must be the same on each of its rows. #}
{% macro item_traits() %}
    {{ return(['segment', 'content_id', 'length', 'format', 'position_randomized', 'score_with_reference', 'few_shot_count']) }}
{% endmacro %}


{% macro flag_attributes() %}
    {{ return(['has_responses', 'position_randomized', 'score_with_reference', 'is_unended', 'has_cut_rationale']) }}
{% endmacro %}


{# What places a score in a test suite. #}
{% macro suite_columns() %}
    {{ return(['trial', 'weight', 'run_id', 'item_name', 'is_code']) }}
{% endmacro %}


{# What the tool that wrote a score log says of its own scores. #}
{% macro reported_columns() %}
    {{ return(['reported_pass', 'reported_mean', 'reported_count', 'reported_status']) }}
{% endmacro %}


{# Our name for each of the user's columns in judge_segments. #}
{% macro segment_columns() %}
    {% set columns = {} %}
    {% for name in mirror_judge.setting('judge_segments') | reject('eq', 'segment') | unique %}
        {% do columns.update({'judge_segment_' ~ loop.index: name}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# What few logs have, and so travels beside the large tables and not in them. #}
{% macro pair_details() %}
    {{ return([
        'response_hash_a', 'response_size_a', 'response_flaw_a', 'response_hash_b', 'response_size_b', 'response_flaw_b', 'is_blank',
        'response_cost_usd_a', 'response_cost_usd_b', 'latency_seconds_a', 'latency_seconds_b',
        'opening_a', 'ending_a', 'is_unended_a', 'opening_b', 'ending_b', 'is_unended_b',
    ]) }}
{% endmacro %}


{% macro item_details() %}
    {{ return([
        'response_hash', 'response_size', 'response_flaw', 'response_cost_usd', 'latency_seconds', 'opening', 'ending', 'is_unended', 'evidence_hash',
    ]) }}
{% endmacro %}


{# What a row of a log says of the groups that its case is in. #}
{% macro group_marks() %}
    {{ return(['own_values', 'has_cut_rationale']) }}
{% endmacro %}


{% macro pair_texts() %}
    {{ return(['prompt', 'response_a', 'response_b', 'reference', 'context']) }}
{% endmacro %}


{% macro item_texts() %}
    {{ return(['prompt', 'response', 'reference', 'context']) }}
{% endmacro %}


{# Texts go past staging only for judge_cases. #}
{% macro kept_texts(columns) -%}
    {%- set is_kept = mirror_judge.setting('judge_keep_text') -%}
    {% for column in columns %}{{ column if is_kept else mirror_judge.no_text() }} as {{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{% macro call_columns() %}
    {{ return(['pair_id', 'presentation_order', 'winner', 'status', 'fault', 'unreadable', 'offending_value', 'occurred_at'] + mirror_judge.call_attributes()) }}
{% endmacro %}
