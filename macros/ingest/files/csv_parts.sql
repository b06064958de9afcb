{#
    One part for each set of CSV files that share a header.
    DuckDB parses, but is told the layout: left to guess, it may take rows for a preamble or
    a comment and drop them, and it reads the id 007 as 7.
#}
{% macro csv_parts(input_name, files, header_names=none) %}
    {% set wanted = header_names or mirror_judge.wanted_names(input_name) %}
    {% set groups = {} %}
    {% for file in files %}
        {% set header = mirror_judge.csv_header(input_name, file, wanted) %}
        {% if header %}
            {% do header.update({'is_mixed': mirror_judge.has_mixed_line_ends(input_name, file, header)}) %}
            {% set key = (header.is_mixed, header.skip, header.delimiter, tojson(header.names), mirror_judge.hive_keys(file)) %}
            {% do groups.setdefault(key, {'header': header, 'files': []}).files.append(file) %}
        {% endif %}
    {% endfor %}

    {% set parts = [] %}
    {% for group in groups.values() %}
        {% set reader -%}
            read_csv(
                {{ mirror_judge.file_list(group.files) }},
                columns = { {% for name in group.header.names %}{{ mirror_judge.quote_text(name) }}: 'varchar', {% endfor %} },
                delim = {{ mirror_judge.quote_text(group.header.delimiter) }}, quote = '"', escape = '"',
                skip = {{ group.header.skip }}, header = true, strict_mode = {{ not group.header.is_mixed }}, {{ mirror_judge.csv_options() }}
        {%- endset %}
        {% do mirror_judge.check_csv_rows(input_name, reader) %}
        {# The check has shown that only blank lines are left to ignore. #}
        {% set part = mirror_judge.file_part(group.files, reader ~ ', ignore_errors = true') %}
        {% do part.update({'has_decimal_comma': group.header.delimiter == ';', 'header': group.header.names}) %}
        {% do parts.append(part) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{# DuckDB reads a mix of CRLF and LF only when it is lax, so the faults that it would then let through are looked for here. #}
{% macro has_mixed_line_ends(input_name, file, header) %}
    {% if modules.re.search('(?i)[.](gz|zst)$', file) or mirror_judge.setting('judge_csv_encoding') != 'utf-8' %}
        {{ return(false) }}
    {% endif %}
    {% set sql %}
        select contains(bare, '"') or regexp_matches(bare, {{ mirror_judge.quote_text('([' ~ header.delimiter ~ '][^\\n' ~ header.delimiter ~ ']*){' ~ [header.names | length, 1000] | min ~ '}') }})
        from (
            select case when contains(text, e'\r\n') then regexp_replace(text, '"[^"]*"', '', 'g') end as bare
            from (select try(decode(content)) as text from read_blob({{ mirror_judge.file_list([file]) }}))
        )
        where contains(bare, e'\r\n') and regexp_matches(bare, '[^\r]\n')
    {% endset %}
    {% set found = run_query(sql) if run_query('select size < 3e8 from read_blob(' ~ mirror_judge.file_list([file]) ~ ')')[0][0] else [] %}
    {% if found | length and found[0][0] %}
        {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' mixes CRLF and LF, and has an open quote or a line with more fields than the header. Mend that line.') %}
    {% endif %}
    {{ return(found | length > 0) }}
{% endmacro %}


{% macro csv_options() -%}
    auto_detect = false, encoding = '{{ mirror_judge.setting('judge_csv_encoding') }}',
    max_line_size = {{ mirror_judge.max_record_bytes() }}, buffer_size = {{ 2 * mirror_judge.max_record_bytes() }}
{%- endmacro %}


{% macro max_record_bytes() %}
    {{ return(32 * 1024 * 1024) }}
{% endmacro %}


{# The header is the first line that names most of the wanted columns. None for an empty file. #}
{% macro csv_header(input_name, file, wanted) %}
    {% set reader -%}
        read_csv(
            {{ mirror_judge.file_list([file]) }}, columns = {line: 'varchar'}, delim = chr(1), quote = '', escape = '',
            header = false, strict_mode = false, {{ mirror_judge.csv_options() }}
    {%- endset %}
    {% set lines = run_query('select left(line, 20000) from ' ~ reader ~ ', hive_partitioning = false, parallel = false, ignore_errors = true) limit 1000') %}

    {% set best = {'hits': -1} %}
    {% for line in lines.columns[0].values() %}
        {% set skip = loop.index0 %}
        {% if skip >= 30 and best.hits > 1 %}
            {% break %}
        {% endif %}
        {# In UTF-16 every other byte is a NUL. #}
        {% if line and 3 * line.count('\x00') > line | length %}
            {% do mirror_judge.refuse_encoding(input_name, file) %}
        {% endif %}
        {% for delimiter in [',', ';', '\t', '|'] if line and line | trim and (delimiter == ',' or delimiter in line) %}
            {% set cells = mirror_judge.csv_cells(line, delimiter) %}
            {% set hits = cells | map('replace', ' ', '_') | map('replace', '-', '_') | select('in', wanted) | list | length %}
            {% if hits > best.hits or (hits == best.hits and skip == best.skip and cells | length > best.cells | length) %}
                {% do best.update({'hits': hits, 'skip': skip, 'delimiter': delimiter, 'cells': cells}) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {% if best.hits <= 0 %}
        {# A line in another encoding was passed over above, and may have been the header. #}
        {% do mirror_judge.check_csv_rows(input_name, reader) %}
    {% endif %}
    {% if best.hits < 0 %}
        {{ return(none) }}
    {% endif %}

    {% for line in lines.columns[0].values()[:best.skip] %}
        {% set cells = mirror_judge.csv_cells(line or '', best.delimiter) %}
        {% if cells | length >= best.cells | length and cells | select | list | length >= [3, best.cells | length] | min %}
            {% do mirror_judge.stop(input_name ~ ': line ' ~ loop.index ~ ' of ' ~ file ~ ' looks like a row, but the header is on line '
                ~ (best.skip + 1) ~ '. Move the header to the top, or delete the lines above it.') %}
        {% endif %}
    {% endfor %}
    {% set names = [] %}
    {% for cell in best.cells %}
        {% if cell in names and mirror_judge.plain_name(cell) in wanted %}
            {% do mirror_judge.refuse_twin_columns(input_name, file, cell) %}
        {% endif %}
        {% do names.append(cell if cell and cell not in names else 'unnamed_' ~ loop.index) %}
    {% endfor %}
    {{ return({'skip': best.skip, 'delimiter': best.delimiter, 'names': names}) }}
{% endmacro %}


{% macro csv_cells(line, delimiter) %}
    {% set outside_quotes = '[' ~ delimiter ~ '](?=(?:[^"]*"[^"]*")*[^"]*$)' %}
    {{ return(modules.re.split(outside_quotes, line) | map('trim') | map('trim', '"') | map('trim') | map('lower') | list) }}
{% endmacro %}


{# Stops at the first line that DuckDB cannot parse. Its own message would advise dropping the line. Else gives `measure`. #}
{% macro check_csv_rows(input_name, reader, measure='count(columns(*))') %}
    {% do run_query('drop table if exists temp.reject_errors; drop table if exists temp.reject_scans') %}
    {% set measured = run_query('select ' ~ measure ~ ' from ' ~ reader ~ ', hive_partitioning = false, store_rejects = true)') %}
    {% set first_fault %}
        select file_path, line, error_type::varchar, left(trim(csv_line, e' \r\n'), 80)
        from temp.reject_errors inner join temp.reject_scans using (scan_id, file_id)
        where trim(csv_line, e' \t\r\n,;|') <> ''
        order by file_path, line
        limit 1
    {% endset %}
    {% for file, line, fault, text in run_query(first_fault) %}
        {% if fault == 'INVALID ENCODING' %}
            {% do mirror_judge.refuse_encoding(input_name, file) %}
        {% endif %}
        {% do mirror_judge.stop(input_name ~ ': line ' ~ line ~ ' of ' ~ file ~ ' ' ~ {
            'MISSING COLUMNS': 'has fewer fields than the header. If the file was cut off, copy it again or delete that line; else add the missing separators',
            'TOO MANY COLUMNS': 'has more fields than the header. Put double quotes around any value that holds the separator',
            'LINE SIZE OVER MAXIMUM': 'is over the limit of 32 MiB for one record. Shorten its text, or close any open quote',
        }.get(fault, 'has a quote that is not closed. If the file was cut off, copy it again; else double each quote inside a value')
            ~ '. The line begins: ' ~ text) %}
    {% endfor %}
    {{ return(measured[0][0]) }}
{% endmacro %}


{% macro refuse_encoding(input_name, file) %}
    {% if mirror_judge.file_kind(file) == 'json' %}
        {% do mirror_judge.stop(input_name ~ ': the encoding of ' ~ file ~ ' is not UTF-8. Save it as UTF-8.') %}
    {% endif %}
    {% do mirror_judge.stop(input_name ~ ': the encoding of ' ~ file ~ ' is not ' ~ mirror_judge.setting('judge_csv_encoding')
        ~ '. Save it as CSV UTF-8, or set judge_csv_encoding to its encoding, such as utf-16, or windows-1252 with the command mirror-judge.') %}
{% endmacro %}
