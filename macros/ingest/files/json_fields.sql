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
    {% do mirror_judge.check_json_depth(input_name, group) %}
    {% if group.has_half_characters %}
        {% set structure = 'select json_group_structure(' ~ mirror_judge.mended_line() ~ '::json)::varchar from ' ~ mirror_judge.json_lines(group.files) ~ ") where trim(line) <> ''" %}
        {% set fields = fromjson(run_query(structure)[0][0]) %}
        {% for name, type in fields.items() if type is string or mirror_judge.is_text_field(input_name, name) %}
            {% do fields.update({name: 'VARCHAR'}) %}
        {% endfor %}
        {{ return(fields) }}
    {% endif %}
    {% set sql %}
        describe from read_json(
            {{ group.source }}, records = true, sample_size = -1, maximum_sample_files = -1,
            map_inference_threshold = -1, field_appearance_threshold = 0, hive_partitioning = false
        )
    {% endset %}
    {% set fields = {} %}
    {% for row in run_query(sql) %}
        {# Text that looks like a date or a UUID, and a mix of numbers and text, stay as written. #}
        {% do fields.update({row[0]: 'VARCHAR' if modules.re.fullmatch('JSON|UUID|DATE|TIME[A-Z_ ]*|"?NULL"?', row[1])
            or (row[1] != 'VARCHAR' and mirror_judge.is_text_field(input_name, row[0])) else row[1]}) %}
    {% endfor %}
    {{ return(fields) }}
{% endmacro %}


{# DuckDB works out a type for every level of every field, and has a limit of its own not far above this one. #}
{% macro check_json_depth(input_name, group, limit=64) %}
    {% set sql %}
        select filename
        {% if group.has_half_characters -%}
        from (select filename, {{ mirror_judge.mended_line() }} as json from {{ mirror_judge.json_lines(group.files) }}, hive_partitioning = false))
        {%- else -%}
        from read_json_objects({{ group.source }}, filename = true, hive_partitioning = false)
        {%- endif %}
        -- Only a record with that many brackets is walked, a level at a time.
        where case when strlen(json) - strlen(replace(replace(json, '{', ''), '[', '')) > {{ limit }} then len(list_reduce(
            [[]::json[] for _ in range({{ limit }})],
            lambda level, step: flatten([list_concat(json_extract(node, '$.*'), json_extract(node, '$[*]')) for node in level]),
            [json::json]
        ).list_filter(lambda node: json_type(node) in ('OBJECT', 'ARRAY'))) > 0 end
        limit 1
    {% endset %}
    {% for row in run_query(sql) %}
        {% do mirror_judge.stop(input_name ~ ': ' ~ row[0] ~ ' has JSON that is nested over ' ~ limit
            ~ ' levels deep, which is the limit. Remove that field, or write it as a string.') %}
    {% endfor %}
{% endmacro %}
