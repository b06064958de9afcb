{#
    Each input: the kind of value in each column (see read_value), the columns that it needs
    (any one list of each entry), and its demo seed. A score comes first, so that `unreadable_value` shows it.
#}
{% macro inputs() %}
    {% set segments = {}.fromkeys(mirror_judge.segment_columns(), 'name') %}
    {% set pair_columns = dict({
        'experiment_id': 'name', 'pair_id': 'id', 'model_a': 'name', 'model_b': 'name', 'criterion': 'name',
        'prompt_id': 'id', 'segment': 'name', 'prompt': 'text', 'response_a': 'response', 'response_b': 'response', 'reference': 'text',
        'context': 'text', 'failed_rule_a': 'rules', 'failed_rule_b': 'rules',
        'length_a': 'count', 'length_b': 'count', 'format_a': 'word', 'format_b': 'word', 'finish_reason_a': 'word', 'finish_reason_b': 'word',
        'occurred_at': 'time', 'response_cost_usd_a': 'amount', 'response_cost_usd_b': 'amount', 'latency_seconds_a': 'amount', 'latency_seconds_b': 'amount',
    }, **segments) %}
    {{ return({
        'judge_log': {
            'columns': dict(
                pair_columns,
                presentation_order='word', judge_choice='word', winner='word',
                judge_model_id='version', rubric_version='version', prompt_template_hash='version', served_model_id='version',
                error_cause='name', judgment_id='id', judged_at='time', judge_confidence='fraction', rationale='text', cost_usd='amount',
                position_randomized='flag', probability_B='fraction', verdict_weight='amount', text_hash='name', few_shot_count='count',
                planned_pairs='count', cascade_name='name', is_tuned_on='flag'
            ),
            'needs': [
                [['pair_id']],
                [['judge_choice'], ['winner']],
                [['presentation_order'], ['position_randomized']],
            ],
            'demo': 'judge_demo_log',
        },
        'judge_pairs': {'columns': pair_columns, 'needs': [[['pair_id']]], 'demo': 'judge_demo_pairs'},
        'judge_labels': {
            'columns': {
                'human_score': 'score', 'human_choice': 'word', 'experiment_id': 'name', 'pair_id': 'id', 'item_id': 'id',
                'model_a': 'name', 'model_b': 'name', 'model': 'name', 'criterion': 'name', 'rater_id': 'id', 'labeled_at': 'time',
                'skip_reason': 'name', 'is_targeted': 'flag', 'comment': 'text',
            },
            'needs': [[['pair_id', 'human_choice'], ['item_id', 'human_score']]],
            'demo': 'judge_demo_labels',
        },
        'judge_score_log': {
            'columns': dict({
                'score': 'score', 'experiment_id': 'name', 'item_id': 'id', 'model': 'name', 'criterion': 'name',
                'judge_model_id': 'version', 'rubric_version': 'version', 'prompt_template_hash': 'version', 'judgment_id': 'id',
                'judged_at': 'time', 'prompt_id': 'id', 'segment': 'name', 'content_id': 'id',
                'prompt': 'text', 'response': 'response', 'reference': 'text', 'context': 'text', 'rationale': 'text',
                'length': 'count', 'format': 'word', 'skip_reason': 'name', 'lower_is_better': 'flag', 'pass_threshold': 'number',
                'filename': 'text', 'reader_note': 'name', 'text_hash': 'name', 'served_model_id': 'version', 'cost_usd': 'amount',
                'position_randomized': 'flag', 'score_with_reference': 'flag', 'few_shot_count': 'count',
                'finish_reason': 'word', 'prompt_varies': 'flag', 'is_unfinished': 'flag', 'occurred_at': 'time',
                'scale_low': 'number', 'scale_high': 'number', 'failed_rule': 'rules', 'judge_confidence': 'fraction', 'is_tuned_on': 'flag',
                'reported_pass': 'flag', 'reported_mean': 'number', 'reported_count': 'count', 'reported_status': 'name',
                'cascade_name': 'name', 'trial': 'id', 'try_number': 'id', 'weight': 'number', 'run_id': 'version', 'item_name': 'name',
                'error_cause': 'name', 'error_note': 'name', 'scored_by': 'word', 'response_cost_usd': 'amount', 'latency_seconds': 'amount',
            }, **segments),
            'needs': [[['item_id']], [['score']]],
            'demo': 'judge_demo_score_log',
        },
        'judge_items': {
            'columns': dict({
                'item_id': 'id', 'experiment_id': 'name', 'model': 'name', 'criterion': 'name', 'prompt_id': 'id', 'segment': 'name',
                'content_id': 'id', 'prompt': 'text', 'response': 'response', 'reference': 'text', 'context': 'text', 'format': 'word',
                'finish_reason': 'word', 'occurred_at': 'time', 'failed_rule': 'rules', 'response_cost_usd': 'amount', 'latency_seconds': 'amount',
            }, **segments),
            'needs': [[['item_id']], [['response']]],
            'demo': 'judge_demo_items',
        },
        'judge_topics': {
            'columns': {
                'topic': 'name', 'kind': 'word', 'membership': 'fraction', 'fix': 'name', 'experiment_id': 'name', 'pair_id': 'id',
                'item_id': 'id', 'model_a': 'name', 'model_b': 'name', 'model': 'name', 'criterion': 'name',
            },
            'needs': [[['pair_id'], ['item_id']], [['topic']]],
            'demo': 'judge_demo_topics',
        },
        'judge_prompts': {
            'columns': dict({
                'prompt': 'text', 'pair_id': 'id', 'prompt_id': 'id', 'experiment_id': 'name', 'segment': 'name', 'reference': 'text', 'context': 'text',
            }, **segments),
            'needs': [[['prompt']]],
        },
    }) }}
{% endmacro %}


{# The inputs that have a staging model. Only the command compare reads judge_prompts. #}
{% macro staged_inputs() %}
    {{ return(mirror_judge.inputs() | reject('eq', 'judge_prompts') | list) }}
{% endmacro %}


{# The names that other tools give a column. The first one present is read where ours is absent. #}
{% macro other_names(input_name) %}
    {% set names = {
        'context': ['retrieved_contexts', 'retrieval_context', 'retrieved_context', 'contexts'],
        'try_number': ['epoch', 'attempt', 'repeat'],
        'error_note': ['error', 'error_message', 'is_error'],
    } %}
    {% if input_name == 'judge_prompts' %}
        {% do names.update({'prompt': ['messages', 'question', 'user_input'], 'pair_id': ['id', 'prompt_id']}) %}
    {% endif %}
    {{ return(names) }}
{% endmacro %}


{% macro is_demo() %}
    {% for input_name in mirror_judge.inputs() if var(input_name, none) is not none %}
        {{ return(false) }}
    {% endfor %}
    {{ return(project_name == 'mirror_judge') }}
{% endmacro %}


{# A forgotten var must not put the demo in place of a team's marts. #}
{% macro check_only_the_demo_is_replaced() %}
    {% for mart in ['judge_contracts', 'judge_queue'] %}
        {% set relation = adapter.get_relation(this.database, this.schema, mart) %}
        {% if relation and run_query('select 1 from ' ~ relation ~ " where judge_model_id not like 'cobalt-judge-%' and judge_model_id <> 'acme-judge-latest' limit 1") | length %}
            {% do mirror_judge.stop('No input is set, and the demo would replace the marts of your own logs. Name your log, or give the demo another database with --db or JUDGE_DB.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{% macro input_is_set(input_name) %}
    {{ return(var(input_name, none) is not none or mirror_judge.is_demo()) }}
{% endmacro %}


{# A constant condition, from which the planner drops the work that an unset input would cause. #}
{% macro only_if_set(input_name) %}
    {{ return('true' if mirror_judge.input_is_set(input_name) else 'false') }}
{% endmacro %}


{# What an input's var names: {'relation': sql}, {'paths': [...]} or, unset, {}. #}
{% macro input_source(input_name) %}
    {% if mirror_judge.is_demo() %}
        {{ return({'relation': ref('mirror_judge', mirror_judge.inputs()[input_name].demo) | string}) }}
    {% endif %}
    {% set value = var(input_name, none) %}
    {% if value is none %}
        {{ return({}) }}
    {% endif %}
    {% if value is string and mirror_judge.is_relation_name(value | trim) %}
        {{ return({'relation': value | trim}) }}
    {% endif %}
    {% set paths = [value] if value is string else value %}
    {% if not mirror_judge.is_list(paths) or not paths or paths | reject('string') | list or '' in paths | map('trim') %}
        {% do mirror_judge.refuse_value(input_name, value, 'a path, a glob, a list of them, or a source() or ref() in quotes') %}
    {% endif %}
    {{ return({'paths': paths}) }}
{% endmacro %}


{# dbt renders ref() and source() to text before we see them: a quoted or dotted name, or a table function. #}
{% macro is_relation_name(value) %}
    {{ return(
        modules.re.match('["\'`(]|\\w+[.]["`]|\\w+[(].*[)]$', value, modules.re.DOTALL) is not none
        or (modules.re.fullmatch('\\w+([.]\\w+)+', value) is not none and mirror_judge.file_kind(value) is none
            and not value.lower().endswith(('.gz', '.zip', '.log')))
    ) }}
{% endmacro %}


{# Parquet and tables are cheap to read again, so a view spares a copy. Text files are parsed into a table. #}
{% macro staging_materialization(input_name) %}
    {% for path in mirror_judge.input_source(input_name).get('paths', []) if mirror_judge.file_kind(path) != 'parquet' %}
        {{ return('table') }}
    {% endfor %}
    {% set is_plain = mirror_judge.input_is_set(input_name) and var(input_name ~ '_format', none) is none %}
    {# Spark's own metastore keeps only 32,700 characters of a view, and PostgreSQL would work a column out anew at each use. #}
    {{ return('view' if is_plain and target.type == 'duckdb' else 'table') }}
{% endmacro %}


{# A part is a set of rows with one layout: a relation, or the files of a glob that look alike. #}
{% macro input_parts(input_name, source, reader) %}
    {% if reader %}
        {{ return(mirror_judge.format_parts(input_name, source, reader)) }}
    {% elif source.relation %}
        {{ return([mirror_judge.input_part(source.relation, source.relation)]) }}
    {% endif %}
    {{ return(mirror_judge.file_parts(input_name, source.paths) if source else []) }}
{% endmacro %}


{% macro input_part(label, relation) %}
    {% set types = mirror_judge.describe_query('select * from ' ~ relation) %}
    {{ return({'label': label, 'relation': relation, 'types': types, 'own_columns': types | list, 'has_decimal_comma': false}) }}
{% endmacro %}
