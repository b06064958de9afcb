{# The vars that hold several records. #}

{% macro checked_records(name, value, fields, example) %}
    {% if not mirror_judge.is_list(value) or value | reject('mapping') | list %}
        {% do mirror_judge.refuse_value(name, value, 'a list such as [' ~ example ~ ']') %}
    {% endif %}
    {% for record in value %}
        {% set label = name ~ ' entry ' ~ record.get(fields[0], loop.index) %}
        {% for field in record if field not in fields %}
            {% do mirror_judge.stop(label ~ ' has the unknown field ' ~ field ~ '. Use: ' ~ fields | join(', ') ~ '.') %}
        {% endfor %}
        {% if fields[0] not in record %}
            {% do mirror_judge.stop(label ~ ' has no ' ~ fields[0] ~ '. Write it as ' ~ example ~ '.') %}
        {% endif %}
    {% endfor %}
    {{ return(value) }}
{% endmacro %}


{% macro checked_roster(name, value, spec) %}
    {% set roster = [] %}
    {% for entry in mirror_judge.checked_records(name, value, mirror_judge.contract_keys() + mirror_judge.endpoint_fields() + ['kind', 'criteria', 'hash_by_criterion'], '{judge_model_id: gpt-4o-2024-08-06, rubric_version: v3}') %}
        {% set contract = {} %}
        {% for key in mirror_judge.contract_keys() %}
            {% do contract.update({key: mirror_judge.checked_name(name ~ '.' ~ key, entry.get(key, 'unknown'))}) %}
        {% endfor %}
        {% do contract.update({'hash_by_criterion': mirror_judge.checked_mapping(name ~ '.hash_by_criterion', entry.get('hash_by_criterion', {}), '{tone: a1b2c3d4}')}) %}
        {% do contract.update({
            'kind': mirror_judge.checked_word(name ~ '.kind', entry.get('kind', 'chat'), {'words': ['chat', 'nli']}),
            'criteria': mirror_judge.checked_names(name ~ '.criteria', entry.get('criteria', [])),
        }) %}
        {% do mirror_judge.check_prices(name, entry) %}
        {% if contract in roster %}
            {% do mirror_judge.stop(name ~ ' lists ' ~ contract.judge_model_id ~ ' twice under one contract. Remove one entry.') %}
        {% endif %}
        {% do roster.append(contract) %}
    {% endfor %}
    {{ return(roster) }}
{% endmacro %}


{% macro endpoint_fields() %}
    {{ return(['base_url', 'api_key_env', 'token_field', 'input_usd_per_million', 'output_usd_per_million']) }}
{% endmacro %}


{% macro check_prices(name, entry) %}
    {% set given = entry | select('in', ['input_usd_per_million', 'output_usd_per_million']) | list %}
    {% for field in given %}
        {% do mirror_judge.checked_number(name ~ '.' ~ field, entry[field], {'min': 0, 'max': 1000000}) %}
    {% endfor %}
    {% if given | length == 1 %}
        {% do mirror_judge.stop(name ~ ' has an entry with one price. Give both input_usd_per_million and output_usd_per_million.') %}
    {% endif %}
{% endmacro %}


{% macro checked_models(name, value, spec) %}
    {% set fields = ['model'] + mirror_judge.endpoint_fields() + ['temperature', 'max_tokens', 'seed'] %}
    {% for entry in mirror_judge.checked_records(name, value, fields, '{model: gpt-4o-mini}') %}
        {% do mirror_judge.check_prices(name, entry) %}
    {% endfor %}
    {{ return(value) }}
{% endmacro %}


{% macro checked_weights(name, value, spec) %}
    {% set weights = {} %}
    {% for judge, weight in mirror_judge.checked_mapping(name, value, '{gpt-4o-2024-08-06: 2}').items() %}
        {% do weights.update({judge | string: mirror_judge.checked_number(name ~ '.' ~ judge, weight, {'min': 0, 'max': 1000000})}) %}
    {% endfor %}
    {{ return(weights) }}
{% endmacro %}


{% macro checked_floor_rules(name, value, spec) %}
    {% set conditions = ['json_keys', 'json_schema', 'must_match', 'must_not_match', 'min_length', 'max_length'] %}
    {% set rules = [] %}
    {% for given in mirror_judge.checked_records(name, value, ['name', 'experiment_id', 'whole_transcript'] + conditions, "{name: refusal, must_not_match: '^I cannot'}") %}
        {% set rule = {'name': mirror_judge.checked_name(name ~ '.name', given.name)} %}
        {% set label = name ~ ' entry ' ~ rule.name %}
        {% if ',' in rule.name or rule.name in rules | map(attribute='name') %}
            {% do mirror_judge.stop(label ~ ' needs a name of its own, without a comma. Rename it.') %}
        {% elif not given | select('in', conditions) | list %}
            {% do mirror_judge.stop(label ~ ' checks nothing. Add one of: ' ~ conditions | join(', ') ~ '.') %}
        {% endif %}
        {% for field, setting in given.items() if field != 'name' %}
            {% if field.startswith('must') %}
                {% do rule.update({field: mirror_judge.checked_pattern(label ~ ', ' ~ field, setting)}) %}
            {% elif field.endswith('length') %}
                {% do rule.update({field: mirror_judge.checked_number(label ~ ', ' ~ field, setting, {'min': 0, 'max': 1000000000})}) %}
            {% elif field == 'json_schema' %}
                {# A schema or its file, which only the runner reads. #}
                {% do rule.update({field: true}) %}
            {% elif field == 'whole_transcript' %}
                {% do mirror_judge.stop(label ~ ' has whole_transcript, which is for must_match and must_not_match. Add one of them.')
                    if not given | select('in', ['must_match', 'must_not_match']) | list %}
                {% do rule.update({field: mirror_judge.checked_flag(label ~ ', ' ~ field, setting, {})}) %}
            {% elif field == 'json_keys' %}
                {% do rule.update({field: mirror_judge.checked_names(label ~ ', ' ~ field, setting)}) %}
            {% else %}
                {% do rule.update({field: mirror_judge.checked_name(label ~ ', ' ~ field, setting)}) %}
            {% endif %}
        {% endfor %}
        {% if 'max_length' in rule and rule.get('min_length', 0) > rule.max_length %}
            {% do mirror_judge.stop(label ~ ' has min_length above max_length. Swap them.') %}
        {% endif %}
        {% do rules.append(rule) %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{% macro checked_criteria(name, value, spec) %}
    {% set criteria = {} %}
    {% set kinds = {
        'range': 'range', 'grades': 'grades', 'lower_is_better': 'flag', 'pass_threshold': 'number', 'margin': 'number', 'weight': 'number',
        'min_score': 'number', 'min_pass_rate': 'number', 'must_pass': 'flag', 'rubric': 'name', 'human_pass_threshold': 'number',
    } %}
    {% for criterion, given in mirror_judge.checked_mapping(name, value, '{relevance: {range: [1, 5]}}').items() %}
        {% set label, scale = name ~ '.' ~ criterion, {} %}
        {% for field, setting in mirror_judge.checked_mapping(label, given, '{range: [1, 5]}').items() %}
            {% if field not in kinds %}
                {% do mirror_judge.stop(label ~ ' has the unknown field ' ~ field ~ '. Use: ' ~ kinds | join(', ') ~ '.') %}
            {% endif %}
            {% set bounds = {'min': -1000000, 'max': 1000000} if field == 'weight' else {'min': 0, 'max': 1} %}
            {% do scale.update({field: mirror_judge['checked_' ~ kinds[field]](label ~ '.' ~ field, setting, bounds)}) %}
        {% endfor %}
        {% do scale.update({'low': scale.range[0], 'high': scale.range[1]}) if 'range' in scale %}
        {% do scale.update({'min_pass_rate': 1}) if scale.get('must_pass') %}
        {% do criteria.update({criterion | string | trim: scale}) %}
    {% endfor %}
    {{ return(criteria) }}
{% endmacro %}
