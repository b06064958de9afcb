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


{% macro csv_options() -%}
    auto_detect = false, encoding = '{{ mirror_judge.setting('judge_csv_encoding') }}',
    max_line_size = {{ mirror_judge.max_record_bytes() }}, buffer_size = {{ 2 * mirror_judge.max_record_bytes() }}
{%- endmacro %}


{% macro max_record_bytes() %}
    {{ return(32 * 1024 * 1024) }}
{% endmacro %}
