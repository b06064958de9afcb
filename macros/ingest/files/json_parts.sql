{# One part for each set of JSON files that share their fields. #}
{% macro json_parts(input_name, files) %}
    {% set parts, rows = [], (var(input_name ~ '_columns', none) or {}).get('rows') %}
    {% set steps = mirror_judge.checked_names(input_name ~ '_columns.rows', rows) if rows else [] %}
    {% for group in mirror_judge.json_groups(input_name, files) %}
        {# Before the types of a harness's whole document are worked out. #}
        {% do mirror_judge.suggest_format(input_name, group.files[0], group.names) if group.is_document and not (steps or mirror_judge.mapped_names(input_name)) %}
        {% do parts.append(mirror_judge.unrolled_part(input_name, group, steps) if steps else mirror_judge.json_part(group, mirror_judge.json_fields(input_name, group))) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro json_part(group, fields) %}
    {% set rows -%}
        {% if group.options is none -%}
            (select judge_file, unnest(from_json(json, {{ mirror_judge.quote_text(tojson(fields)) }})) from {{ mirror_judge.json_records(group.files, none) }})
        {%- else -%}
            {% set columns %}{% for name, type in fields.items() %}{{ mirror_judge.quote_text(name) }}: {{ mirror_judge.quote_text(type) }}, {% endfor %}{% endset -%}
            {{ mirror_judge.read_files('json', group.files, group.options ~ ', records = true, columns = {' ~ columns ~ '}') }}
        {%- endif %}
    {%- endset %}
    {{ return(dict(mirror_judge.file_part(group.files, rows), is_json=true)) }}
{% endmacro %}


{# The files that have records, by layout and field names. Every record is read, since a field may first appear late in a log. #}
{% macro json_groups(input_name, files) %}
    {% set groups = {} %}
    {% for (options, is_document), laid_out in mirror_judge.json_layouts(input_name, files).items() %}
        {% set sql %}
            select judge_file, to_json(list_sort(list_distinct(flatten(list(distinct json_keys(json))))))::varchar, count(*)
            from {{ mirror_judge.json_records(laid_out, options) }}
            group by judge_file
            order by judge_file
        {% endset %}
        {% for file, names, records in run_query(sql) %}
            {% set group = {'files': [], 'names': fromjson(names), 'options': options, 'is_document': is_document, 'most_records': 0} %}
            {% set group = groups.setdefault((options, names, mirror_judge.hive_keys(file)), group) %}
            {% do group.files.append(file) %}
            {% do group.update({'most_records': [group.most_records, records | int] | max}) %}
        {% endfor %}
    {% endfor %}
    {{ return(groups.values() | list) }}
{% endmacro %}


{# Each record as `json`. Files that have no options for DuckDB's JSON reader are read by the line, and mended. #}
{% macro json_records(files, options) -%}
    {% if options is none -%}
        (select judge_file, {{ mirror_judge.mended_line() }} as json from {{ mirror_judge.read_files('csv', files, mirror_judge.line_options()) }} where trim(line) <> '')
    {%- else -%}
        {{ mirror_judge.read_files('json_objects', files, options) }}
    {%- endif %}
{%- endmacro %}


{# A text that was cut in the middle of an emoji holds half of a surrogate pair, which DuckDB refuses. #}
{% macro mended_line() -%}
    regexp_replace(regexp_replace(
        line, '(?i)(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w', chr(2) || '\1' || chr(3), 'g'
    ).replace(chr(2) || chr(3), chr(65533)), '[\x02\x03]', '', 'g')
{%- endmacro %}


{#
    The files under their layout: the JSON reader's options, or none where lines need mending, and whether each is one document.
    The first line tells the format. One document may be as large as its file.
#}
{% macro json_layouts(input_name, files) %}
    {% set sql %}
        with openings as (
            select judge_file as filename, arg_min(ltrim(line, e' \t'), ordinality) as line, arg_max(right(rtrim(line), 1), ordinality) as last_mark
            from {{ mirror_judge.read_files('csv', files, mirror_judge.line_options() ~ ', ignore_errors = true') }} with ordinality
            where trim(line) <> ''
            group by judge_file
        )
        select filename, size * if(filename ilike '%.gz', 30, 1), case
            when line like '[%' then 'array'
            when trim(line) = '{' then 'unstructured'
            when regexp_matches(filename, '(?i)[.](jsonl|ndjson)([.]\w+)?$') then 'newline_delimited'
            when starts_with(line, '{') and not json_valid({{ mirror_judge.mended_line() }}) then 'unstructured'
            when line is null and size > 1000 then 'auto'
            else 'newline_delimited'
        end, last_mark
        from read_blob({{ mirror_judge.file_list(files) }}) left join openings using (filename)
    {% endset %}
    {% set found = run_query(sql) if files else [] %}
    {% set lined = found | selectattr(2, 'eq', 'newline_delimited') | map(attribute=0) | list %}
    {% set mended = mirror_judge.check_json_lines(input_name, lined) if lined else [] %}
    {% set layouts = {} %}
    {% for file, size, format, last_mark in found %}
        {# DuckDB takes an array that is cut off between two records for a whole one. #}
        {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' is cut off. Copy it again.') if format == 'array' and last_mark == ',' %}
        {% set largest = [mirror_judge.max_record_bytes(), 0 if format in ['array', 'newline_delimited'] else [size | int + 1000, 2000000000] | min] | max %}
        {% set options = none if file in mended else "format = '" ~ format ~ "', maximum_object_size = " ~ largest %}
        {% do layouts.setdefault((options, largest > mirror_judge.max_record_bytes()), []).append(file) %}
    {% endfor %}
    {{ return(layouts) }}
{% endmacro %}


{# Stops at a line that is no JSON object, and gives the files whose lines need mending. #}
{% macro check_json_lines(input_name, files) %}
    {% set is_faulty = "case when starts_with(ltrim(line), '{') then not json_valid(%s) else trim(line, e' \\t') <> '' end" %}
    {% set measure = 'to_json(list(distinct judge_file) filter (where ' ~ is_faulty % 'line' ~ '))::varchar' %}
    {% set suspects = fromjson(mirror_judge.check_csv_rows(input_name, files, mirror_judge.line_options(), measure) or '[]') %}
    {% for file in suspects | sort %}
        {% set lines = mirror_judge.read_files('csv', [file], mirror_judge.line_options()) ~ ' with ordinality' %}
        {% set line = run_query('select min(ordinality) from ' ~ lines ~ ' where ' ~ is_faulty % mirror_judge.mended_line())[0][0] %}
        {% if line %}
            {% do mirror_judge.stop(input_name ~ ': line ' ~ line ~ ' of ' ~ file
                ~ ' is not a whole JSON object in UTF-8. If the file was cut off, copy it again or delete that line; else fix the line.') %}
        {% endif %}
    {% endfor %}
    {{ return(suspects) }}
{% endmacro %}
