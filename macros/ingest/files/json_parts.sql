{# One part for each set of JSON files that share their fields. #}
{% macro json_parts(input_name, files) %}
    {% set parts = [] %}
    {% for group in mirror_judge.json_groups(input_name, files) %}
        {# Before the types of a harness's whole document are worked out. #}
        {% do mirror_judge.suggest_format(input_name, group.files[0], group.names) if group.is_document and not mirror_judge.mapped_names(input_name) %}
        {% do parts.append(mirror_judge.json_part(group, mirror_judge.json_fields(input_name, group))) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro json_part(group, fields) %}
    {% if group.has_half_characters %}
        {% set rows = '(select judge_file, unnest(from_json(' ~ mirror_judge.mended_line() ~ ', ' ~ mirror_judge.quote_text(tojson(fields)) ~ ')) from (select filename as judge_file, line from '
            ~ mirror_judge.json_lines(group.files) ~ ", hive_partitioning = false) where trim(line) <> ''))" %}
        {{ return(dict(mirror_judge.input_part(group.files[0], '(select * exclude (judge_file) from ' ~ rows ~ ')'), relation=rows, files=group.files, is_json=true)) }}
    {% endif %}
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
            {% if layout[2] -%}
            from (select filename, {{ mirror_judge.mended_line() }} as json from {{ mirror_judge.json_lines(laid_out) }}, hive_partitioning = false) where trim(line) <> '')
            {%- else -%}
            from read_json_objects({{ mirror_judge.json_source(laid_out, layout) }}, filename = true, hive_partitioning = false)
            {%- endif %}
            group by filename
            order by filename
        {% endset %}
        {% for file, names in run_query(names) %}
            {% do groups.setdefault((layout, names, mirror_judge.hive_keys(file)), []).append(file) %}
        {% endfor %}
    {% endfor %}
    {% set found = [] %}
    {% for ((format, size, has_half_characters), names, _), group in groups.items() %}
        {% do found.append({
            'files': group, 'names': fromjson(names), 'has_half_characters': has_half_characters, 'is_document': size > mirror_judge.max_record_bytes(),
            'source': mirror_judge.json_source(group, (format, size, has_half_characters)),
        }) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{% macro json_source(files, layout) -%}
    {{ mirror_judge.file_list(files) }}, format = '{{ layout[0] }}', maximum_object_size = {{ layout[1] }}
{%- endmacro %}


{# A text that was cut in the middle of an emoji holds half of a surrogate pair, which DuckDB refuses. #}
{% macro mended_line() -%}
    regexp_replace(regexp_replace(
        line, '(?i)(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w', chr(2) || '\1' || chr(3), 'g'
    ).replace(chr(2) || chr(3), chr(65533)), '[\x02\x03]', '', 'g')
{%- endmacro %}


{% macro json_lines(files) -%}
    read_csv(
        {{ mirror_judge.file_list(files) }}, columns = {line: 'varchar'}, delim = chr(1), quote = '', escape = '',
        header = false, auto_detect = false, strict_mode = false, filename = true, max_line_size = {{ mirror_judge.max_record_bytes() }}
{%- endmacro %}


{#
    The files under their layout: DuckDB's name for it, which the first line tells; the largest record; and whether lines need mending.
    One document may be as large as its file.
#}
{% macro json_layouts(input_name, files) %}
    {% set sql %}
        with openings as (
            select filename, arg_min(ltrim(line, e' \t'), ordinality) as line
            from {{ mirror_judge.json_lines(files) }}, hive_partitioning = false, ignore_errors = true) with ordinality
            where trim(line) <> ''
            group by filename
        )
        select filename, size * if(regexp_matches(filename, '(?i)[.](gz|zst)$'), 30, 1), case
            when line like '[%' then 'array'
            when trim(line) = '{' then 'unstructured'
            when regexp_matches(filename, '(?i)[.](jsonl|ndjson)([.]\w+)?$') then 'newline_delimited'
            when starts_with(line, '{') and not json_valid({{ mirror_judge.mended_line() }}) then 'unstructured'
            when line is null and size > 1000 then 'auto'
            else 'newline_delimited'
        end
        from read_blob({{ mirror_judge.file_list(files) }}) left join openings using (filename)
    {% endset %}
    {% set found = run_query(sql) if files else [] %}
    {% set lined = found | selectattr(2, 'eq', 'newline_delimited') | map(attribute=0) | list %}
    {% set mended = mirror_judge.check_json_lines(input_name, lined) if lined else [] %}
    {% set layouts = {} %}
    {% for file, size, format in found %}
        {% set largest = [mirror_judge.max_record_bytes(), 0 if format in ['array', 'newline_delimited'] else [size | int + 1000, 2000000000] | min] | max %}
        {% do layouts.setdefault((format, largest, file in mended), []).append(file) %}
    {% endfor %}
    {{ return(layouts) }}
{% endmacro %}


{# Stops at a line that is no JSON object, and gives the files whose lines need mending. #}
{% macro check_json_lines(input_name, files) %}
    {% set is_faulty = "case when starts_with(ltrim(line), '{') then not json_valid(%s) else trim(line, e' \\t') <> '' end" %}
    {% set measure = 'to_json(list(distinct filename) filter (where ' ~ is_faulty % 'line' ~ '))::varchar' %}
    {% set suspects = fromjson(mirror_judge.check_csv_rows(input_name, mirror_judge.json_lines(files), measure) or '[]') %}
    {% for file in suspects | sort %}
        {% set lines = mirror_judge.json_lines([file]) ~ ', hive_partitioning = false) with ordinality' %}
        {% set line = run_query('select min(ordinality) from ' ~ lines ~ ' where ' ~ is_faulty % mirror_judge.mended_line())[0][0] %}
        {% if line %}
            {% do mirror_judge.stop(input_name ~ ': line ' ~ line ~ ' of ' ~ file
                ~ ' is not a whole JSON object in UTF-8. If the file was cut off, copy it again or delete that line; else mend the line.') %}
        {% endif %}
    {% endfor %}
    {{ return(suspects) }}
{% endmacro %}
