{# Every var of the package but the inputs: its default, the kind of value that it takes, and its value in the demo. #}
{% macro settings() %}
    {{ return({
        'judge_accepted_alerts': {'default': [], 'kind': 'alert_ids'},
        'judge_anchors': {'default': none, 'kind': 'number', 'min': 0, 'max': 1000000000},
        'judge_audit_severity': {'default': 'warn', 'kind': 'word', 'words': ['warn', 'error']},
        'judge_baseline_models': {'default': [], 'kind': 'names', 'demo': ['acme-support-v1']},
        'judge_choice_letters': {'default': none, 'kind': 'word', 'words': ['slot', 'side']},
        'judge_confidence_level': {'default': 0.95, 'kind': 'number', 'min': 0.5, 'max': 0.9999},
        'judge_core_only': {'default': false, 'kind': 'flag'},
        'judge_criteria': {'default': {}, 'kind': 'criteria'},
        'judge_csv_encoding': {'default': 'utf-8', 'kind': 'encoding'},
        'judge_decision_basis': {'default': 'auto', 'kind': 'word', 'words': ['auto', 'mirror', 'length_controlled', 'human_corrected']},
        'judge_equivalence_margin': {'default': 0.05, 'kind': 'number', 'min': 0.001, 'max': 0.5},
        'judge_escalation': {'default': 'close_call', 'kind': 'word', 'words': ['close_call', 'ambiguous']},
        'judge_escalation_confidence': {'default': 0.7, 'kind': 'number', 'min': 0, 'max': 1},
        'judge_feedback_scores': {'default': none, 'kind': 'names'},
        'judge_floating_models': {'default': [], 'kind': 'names'},
        'judge_floor_rules': {'default': [], 'kind': 'floor_rules', 'demo': [
            {'name': 'refusal', 'must_not_match': '(?i)^i cannot help', 'experiment_id': 'api_bot'},
            {'name': 'schema', 'json_keys': ['answer'], 'experiment_id': 'api_bot'},
        ]},
        'judge_ignored_columns': {'default': [], 'kind': 'names'},
        'judge_items_placed': {'default': [], 'kind': 'names'},
        'judge_keep_text': {'default': false, 'kind': 'flag', 'demo': true},
        'judge_label_period_days': {'default': 30, 'kind': 'number', 'min': 1, 'max': 100000},
        'judge_label_target': {'default': 200, 'kind': 'number', 'min': 0, 'max': 1000000},
        'judge_launch_goal': {'default': none, 'kind': 'word', 'words': ['better', 'no_worse', 'no_regression']},
        'judge_launch_experiments': {'default': [], 'kind': 'names'},
        'judge_limits': {'default': {}, 'kind': 'limits'},
        'judge_max_cases': {'default': 50000, 'kind': 'number', 'min': 0, 'max': 1000000000},
        'judge_max_rejected_share': {'default': 0, 'kind': 'number', 'min': 0, 'max': 1},
        'judge_max_unmirrored_share': {'default': 0, 'kind': 'number', 'min': 0, 'max': 1},
        'judge_metrics': {'default': false, 'kind': 'flag'},
        'judge_min_pairs': {'default': 30, 'kind': 'number', 'min': 0, 'max': 1000000000},
        'judge_models': {'default': [], 'kind': 'models'},
        'judge_model_families': {'default': {}, 'kind': 'patterns', 'demo': {'acme': '^acme-', 'birch': '^birch-', 'cobalt': '^cobalt-'}},
        'judge_pairs_placed': {'default': [], 'kind': 'names'},
        'judge_pass_through': {'default': [], 'kind': 'names'},
        'judge_pass_threshold': {'default': 0.5, 'kind': 'number', 'min': 0, 'max': 1},
        'judge_pinned_models': {'default': [], 'kind': 'names'},
        'judge_primary_criteria': {'default': [], 'kind': 'names'},
        'judge_random_sample': {'default': false, 'kind': 'flag'},
        'judge_rater_tolerance': {'default': 0.1, 'kind': 'number', 'min': 0, 'max': 1},
        'judge_repeated_looks': {'default': false, 'kind': 'flag'},
        'judge_repeats': {'default': 'average', 'kind': 'word', 'words': ['average', 'latest']},
        'judge_roster': {'default': [], 'kind': 'roster'},
        'judge_score_grades': {'default': [], 'kind': 'grades'},
        'judge_score_margin': {'default': 0.02, 'kind': 'number', 'min': 0, 'max': 1},
        'judge_score_range': {'default': [0, 1], 'kind': 'range'},
        'judge_segments': {'default': [], 'kind': 'names'},
        'judge_sheet': {'default': none, 'kind': 'name'},
        'judge_since': {'default': none, 'kind': 'date'},
        'judge_today': {'default': none, 'kind': 'date'},
        'judge_waived_gates': {'default': [], 'kind': 'gates'},
        'judge_weights': {'default': {}, 'kind': 'weights'},
    }) }}
{% endmacro %}


{# A var's checked value, or its default. #}
{% macro setting(name) %}
    {% set spec = mirror_judge.settings()[name] %}
    {# A macro in the user's own model does not see the vars that are set under the package's name. #}
    {% set scoped = (var('mirror_judge', none) or {}).get(name) %}
    {% set value = var(name, render(scoped) if scoped is string else scoped) %}
    {% if value is none and name == 'judge_score_range' %}
        {{ return((mirror_judge.input_reader('judge_score_log') or {}).get('score_range', spec.default)) }}
    {% elif value is none %}
        {{ return(spec.demo if 'demo' in spec and mirror_judge.is_demo() else spec.default) }}
    {% endif %}
    {{ return(mirror_judge['checked_' ~ spec.kind](name, value, spec)) }}
{% endmacro %}


{# Refuses a wrong var while dbt parses, before any model has run. #}
{% macro check_settings() %}
    {% do mirror_judge.check_engine() %}
    {% do mirror_judge.check_choices_are_made() %}
    {% do mirror_judge.carried_columns() %}
    {% set known = mirror_judge.settings() | list %}
    {% for name in known %}
        {% do mirror_judge.setting(name) %}
    {% endfor %}
    {% for input_name in mirror_judge.inputs() %}
        {% do known.extend([input_name, input_name ~ '_columns', input_name ~ '_format']) %}
    {% endfor %}
    {# A misspelt judge_log would build the demo. Another project may have judge_ vars of its own. #}
    {% if project_name == 'mirror_judge' %}
        {% for name in invocation_args_dict.get('vars') or {} if name not in known %}
            {% do mirror_judge.stop('There is no var ' ~ name ~ '. Use one of: ' ~ known | sort | join(', ') ~ '.') %}
        {% endfor %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# The command reads `code` and the named fields after it, and never the message. #}
{% macro stop(message, code=none) %}
    {# Only a macro that names kwargs accepts the fields. #}
    {% set fields = kwargs %}
    {% do exceptions.raise_compiler_error('mirror_judge: ' ~ message) %}
{% endmacro %}
