{# One part for each set of JSON files that share their fields. #}
{% macro json_parts(input_name, files) %}
    {% set parts = [] %}
    {% for group in mirror_judge.json_groups(input_name, files) %}
        {% do parts.append(mirror_judge.json_part(group, mirror_judge.json_fields(input_name, group))) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro json_part(group, fields) %}
    {% set call -%}
        read_json({{ group.source }}, records = true, columns = {
            {% for name, type in fields.items() %}{{ mirror_judge.quote_text(name) }}: {{ mirror_judge.quote_text(type) }}, {% endfor %}
        }
    {%- endset %}
    {{ return(dict(mirror_judge.file_part(group.files, call), is_json=true)) }}
{% endmacro %}


{# The files that have records, by layout and field names. Every record is read, since a field may first appear late in a log. #}
{% macro json_groups(input_name, files) %}
    {% set groups = {} %}
    {% for layout, laid_out in mirror_judge.json_layouts(input_name, files).items() %}
        {% set names %}
            select filename, to_json(list_sort(list_distinct(flatten(list(distinct json_keys(json))))))::varchar
            from read_json_objects({{ mirror_judge.json_source(laid_out, layout) }}, filename = true, hive_partitioning = false)
            group by filename
            order by filename
        {% endset %}
        {% for file, names in run_query(names) %}
            {% do groups.setdefault((layout, names, mirror_judge.hive_keys(file)), []).append(file) %}
        {% endfor %}
    {% endfor %}
    {% set found = [] %}
    {% for (layout, names, _), group in groups.items() %}
        {% do found.append({'files': group, 'names': fromjson(names), 'source': mirror_judge.json_source(group, layout)}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{% macro json_source(files, layout) -%}
    {{ mirror_judge.file_list(files) }}, format = '{{ layout }}', maximum_object_size = {{ mirror_judge.max_record_bytes() }}
{%- endmacro %}


{% macro json_lines(files) -%}
    read_csv(
        {{ mirror_judge.file_list(files) }}, columns = {line: 'varchar'}, delim = chr(1), quote = '', escape = '',
        header = false, auto_detect = false, strict_mode = false, filename = true, max_line_size = {{ mirror_judge.max_record_bytes() }}
{%- endmacro %}


{# The files under DuckDB's name for their layout, which a .json file's first line tells. An array on one line may be too long to be seen. #}
{% macro json_layouts(input_name, files) %}
    {% set sql %}
        with openings as (
            select filename, arg_min(ltrim(line, e' \t'), ordinality) as line
            from {{ mirror_judge.json_lines(files) }}, hive_partitioning = false, ignore_errors = true) with ordinality
            where trim(line) <> ''
            group by filename
        )
        select filename, case
            when line like '[%' then 'array'
            when regexp_matches(filename, '(?i)[.](jsonl|ndjson)([.]\w+)?$') then 'newline_delimited'
            when starts_with(line, '{') and not json_valid(line) then 'unstructured'
            when line is null and size > 1000 then 'array'
            else 'newline_delimited'
        end
        from read_blob({{ mirror_judge.file_list(files) }}) left join openings using (filename)
    {% endset %}
    {% set layouts = {} %}
    {% for file, layout in (run_query(sql) if files else []) %}
        {% do layouts.setdefault(layout, []).append(file) %}
    {% endfor %}
    {% do mirror_judge.check_json_lines(input_name, layouts.newline_delimited) if layouts.newline_delimited %}
    {{ return(layouts) }}
{% endmacro %}


{% macro check_json_lines(input_name, files) %}
    {% set is_faulty = "case when starts_with(ltrim(line), '{') then not json_valid(line) else trim(line, e' \\t') <> '' end" %}
    {% set file = mirror_judge.check_csv_rows(input_name, mirror_judge.json_lines(files), 'min(filename) filter (where ' ~ is_faulty ~ ')') %}
    {% if file %}
        {% set lines = mirror_judge.json_lines([file]) ~ ', hive_partitioning = false) with ordinality' %}
        {% do mirror_judge.stop(input_name ~ ': line ' ~ run_query('select min(ordinality) from ' ~ lines ~ ' where ' ~ is_faulty)[0][0]
            ~ ' of ' ~ file ~ ' is not a whole JSON object in UTF-8. If the file was cut off, copy it again or delete that line; else mend the line.') %}
    {% endif %}
{% endmacro %}


{% macro json_fields(input_name, group) %}
    {# DuckDB renames the second of two fields that differ in case alone, and could then not read it. #}
    {% set names = group.names | map('lower') | list %}
    {% for name in names if names.count(name) > 1 and mirror_judge.plain_name(name) in mirror_judge.wanted_names(input_name) %}
        {% do mirror_judge.refuse_twin_columns(input_name, group.files[0], name) %}
    {% endfor %}
    {% set sql %}
        describe from read_json(
            {{ group.source }}, records = true, sample_size = -1, maximum_sample_files = -1,
            map_inference_threshold = -1, field_appearance_threshold = 0, hive_partitioning = false
        )
    {% endset %}
    {% set fields = {} %}
    {% for row in run_query(sql) %}
        {# Text that looks like a date or a UUID, and a mix of numbers and text, stay as written. #}
        {% do fields.update({row[0]: 'VARCHAR' if modules.re.fullmatch('JSON|UUID|DATE|TIME[A-Z_ ]*|"?NULL"?', row[1]) else row[1]}) %}
    {% endfor %}
    {{ return(fields) }}
{% endmacro %}
