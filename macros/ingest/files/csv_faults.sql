{# Stops at the first line that DuckDB cannot parse. Its own message would advise dropping the line. Else gives `measure`. #}
{% macro check_csv_rows(input_name, files, options, measure='count(columns(*))') %}
    {% do run_query('drop table if exists temp.reject_errors; drop table if exists temp.reject_scans') %}
    {% set measured = run_query('select ' ~ measure ~ ' from ' ~ mirror_judge.read_files('csv', files, options ~ ', store_rejects = true')) %}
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


{# DuckDB reads a mix of CRLF and LF only when it is lax, so the faults that it would then let through are looked for here. #}
{% macro has_mixed_line_ends(input_name, file, header) %}
    {% set content = 'read_blob(' ~ mirror_judge.file_list([file]) ~ ')' %}
    {% set is_plain_utf8 = not file.lower().endswith('.gz') and mirror_judge.setting('judge_csv_encoding') == 'utf-8' %}
    {% if not is_plain_utf8 or run_query('select size >= 3e8 from ' ~ content)[0][0] %}
        {{ return(false) }}
    {% endif %}
    {% set sql %}
        with
        file as (select try(decode(content)) as text from {{ content }}),
        unquoted as (select case when contains(text, e'\r\n') then regexp_replace(text, '"[^"]*"', '', 'g') end as text from file)
        select contains(text, '"') as has_open_quote
        from unquoted
        where contains(text, e'\r\n') and regexp_matches(text, '[^\r]\n')
    {% endset %}
    {% for row in run_query(sql) %}
        {# Told of one more column, DuckDB keeps only the lines that have too many fields. #}
        {% set wider = mirror_judge.csv_options(header.names + ['judge_surplus'], header.delimiter, header.skip, false) ~ ', ignore_errors = true' %}
        {% if row[0] or run_query('select judge_surplus from ' ~ mirror_judge.read_files('csv', [file], wider) ~ ' limit 1') | length %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ file
                ~ ' mixes CRLF and LF, and has an open quote or a line with more fields than the header. Fix that line.') %}
        {% endif %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}
