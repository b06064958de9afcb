{# One part for each set of JSON files that share their fields. #}
{% macro json_parts(input_name, files) %}
    {% set groups = {} %}
    {% for file in files %}
        {% set layout = mirror_judge.json_layout(input_name, file) %}
        {% if layout %}
            {% set fields = mirror_judge.json_fields(input_name, file, layout) %}
            {% do groups.setdefault((layout, fields, mirror_judge.hive_keys(file)), []).append(file) %}
        {% endif %}
    {% endfor %}

    {% set parts = [] %}
    {% for (layout, fields, _), group in groups.items() %}
        {% set reader = 'read_json(' ~ mirror_judge.file_list(group) ~ ', ' ~ mirror_judge.json_options(layout)
            ~ ', records = true, columns = {' ~ fields ~ '}' %}
        {% do parts.append(mirror_judge.file_part(group, reader)) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro json_options(layout) -%}
    format = '{{ layout }}', maximum_object_size = {{ mirror_judge.max_record_bytes() }}
{%- endmacro %}


{# DuckDB's name for the file's layout. None for a file with no records. #}
{% macro json_layout(input_name, file) %}
    {% set lines -%}
        read_csv(
            {{ mirror_judge.file_list([file]) }}, columns = {line: 'varchar'}, delim = chr(1), quote = '', escape = '',
            header = false, auto_detect = false, strict_mode = false,
            max_line_size = {{ mirror_judge.max_record_bytes() }}, buffer_size = {{ 2 * mirror_judge.max_record_bytes() }}
    {%- endset %}
    {% set opening %}
        select left(ltrim(line, e' \t'), 1), json_valid(line), replace(line, ' ', '') = '[]'
        from {{ lines }}, hive_partitioning = false, parallel = false, ignore_errors = true)
        where trim(line) <> ''
        limit 1
    {% endset %}
    {% set first = run_query(opening).rows | first %}
    {% set is_named_lines = modules.re.search('(?i)[.](jsonl|ndjson)([.]\\w+)?$', file) %}
    {% if first and first[2] %}
        {{ return(none) }}
    {% elif first and first[0] == '[' %}
        {{ return('array') }}
    {% elif first and first[0] == '{' and not first[1] and not is_named_lines %}
        {{ return('unstructured') }}
    {% elif not first and not is_named_lines and mirror_judge.file_size(file) > 1000 %}
        {# An array on one line may be longer than any record. #}
        {{ return('array') }}
    {% endif %}
    {% do mirror_judge.check_json_lines(input_name, file, lines) %}
    {{ return('newline_delimited' if first else none) }}
{% endmacro %}


{% macro file_size(file) %}
    {{ return(run_query('select size from read_blob(' ~ mirror_judge.file_list([file]) ~ ')')[0][0]) }}
{% endmacro %}


{% macro check_json_lines(input_name, file, lines) %}
    {% set is_faulty = "case when starts_with(ltrim(line), '{') then not json_valid(line) else trim(line, e' \\t') <> '' end" %}
    {% if mirror_judge.check_csv_rows(input_name, lines, 'count(*) filter (where ' ~ is_faulty ~ ')') %}
        {% set line = run_query('select min(ordinality) from ' ~ lines ~ ', hive_partitioning = false) with ordinality where ' ~ is_faulty)[0][0] %}
        {% do mirror_judge.stop(input_name ~ ': line ' ~ line ~ ' of ' ~ file ~ ' is not a whole JSON object in UTF-8.'
            ~ ' If the file was cut off, copy it again or delete that line; else mend the line.') %}
    {% endif %}
{% endmacro %}


{# Every record is read for the field list, since a field may first appear late in a log. #}
{% macro json_fields(input_name, file, layout) %}
    {% set sql %}
        describe from read_json(
            {{ mirror_judge.file_list([file]) }}, {{ mirror_judge.json_options(layout) }}, records = true,
            sample_size = -1, map_inference_threshold = -1, field_appearance_threshold = 0, hive_partitioning = false
        )
    {% endset %}
    {% set fields, names = [], [] %}
    {% for row in run_query(sql) %}
        {# DuckDB renames the second of two fields that differ in case alone, and could then not read it. #}
        {% if row[0].endswith('_1') and row[0][:-2] | lower in names %}
            {% if mirror_judge.plain_name(row[0][:-2]) in mirror_judge.wanted_names(input_name) %}
                {% do mirror_judge.refuse_twin_columns(input_name, file, row[0][:-2]) %}
            {% endif %}
        {% endif %}
        {% do names.append(row[0] | lower) %}
        {# Text that looks like a date or a UUID, and a mix of numbers and text, stay as written. #}
        {% set is_text = modules.re.fullmatch('JSON|UUID|DATE|TIME[A-Z_ ]*|"?NULL"?', row[1]) %}
        {% do fields.append(mirror_judge.quote_text(row[0]) ~ ': ' ~ mirror_judge.quote_text('VARCHAR' if is_text else row[1])) %}
    {% endfor %}
    {{ return(fields | join(', ')) }}
{% endmacro %}
