{# Whether a field is a prompt or a response, whose value must then stay its own JSON text. #}
{% macro is_text_field(input_name, field) %}
    {% set ours, expressions = mirror_judge.inputs()[input_name].columns, mirror_judge.column_maps(input_name)[0].expressions %}
    {% set targets = [] if mirror_judge.plain_name(field) in expressions else [mirror_judge.plain_name(field)] %}
    {% for name, expression in expressions.items() if field | lower in mirror_judge.names_in(expression) %}
        {% if expression | trim('"') | lower != field | lower and modules.re.search('[.\\[]', expression) %}
            {{ return(false) }}
        {% endif %}
        {% do targets.append(name) if expression | trim('"') | lower == field | lower %}
    {% endfor %}
    {{ return(ours.items() | selectattr(0, 'in', targets) | selectattr(1, 'in', ['text', 'response']) | list | length > 0) }}
{% endmacro %}


{% macro json_fields(input_name, group) %}
    {# DuckDB renames the second of two fields that differ in case alone, and could then not read it. #}
    {% set names = group.names | map('lower') | list %}
    {% for name in names if names.count(name) > 1 and mirror_judge.plain_name(name) in mirror_judge.wanted_names(input_name) %}
        {% do mirror_judge.refuse_twin_columns(input_name, group.files[0], name) %}
    {% endfor %}
    {% if group.options is none %}
        {% set fields = fromjson(run_query('select json_group_structure(json::json)::varchar from ' ~ mirror_judge.json_records(group.files, none))[0][0]) %}
        {% for name, type in fields.items() if type is string or mirror_judge.is_text_field(input_name, name) %}
            {% do fields.update({name: 'VARCHAR'}) %}
        {% endfor %}
        {{ return(fields) }}
    {% endif %}
    {% set in_full = ', records = true, sample_size = -1, maximum_sample_files = -1, map_inference_threshold = -1, field_appearance_threshold = 0' %}
    {% set fields = {} %}
    {% for row in run_query('describe select * exclude (judge_file) from ' ~ mirror_judge.read_files('json', group.files, group.options ~ in_full)) %}
        {# Text that looks like a date or a UUID, and a mix of numbers and text, stay as written. #}
        {% do fields.update({row[0]: 'VARCHAR' if modules.re.fullmatch('JSON|UUID|DATE|TIME[A-Z_ ]*|"?NULL"?', row[1])
            or (row[1] != 'VARCHAR' and mirror_judge.is_text_field(input_name, row[0])) else row[1]}) %}
    {% endfor %}
    {{ return(fields) }}
{% endmacro %}
