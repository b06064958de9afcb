{#
    One part for each set of CSV files that share a header.
    DuckDB parses, but is told the layout: left to guess, it may take a title for the header, or
    rows for a preamble and drop them, and it reads the id 007 as 7.
#}
{% macro csv_parts(input_name, files, header_names=none) %}
    {% set wanted = header_names or mirror_judge.wanted_names(input_name) %}
    {% set groups = {} %}
    {% for file in files %}
        {% set header = mirror_judge.csv_header(input_name, file, wanted) %}
        {% if header %}
            {% set is_mixed = mirror_judge.has_mixed_line_ends(input_name, file, header) %}
            {% set options = mirror_judge.csv_options(header.names, header.delimiter, header.skip, not is_mixed) %}
            {% do groups.setdefault((options, mirror_judge.hive_keys(file)), {'header': header, 'files': []}).files.append(file) %}
        {% endif %}
    {% endfor %}

    {% set parts = [] %}
    {% for (options, _), group in groups.items() %}
        {% do mirror_judge.check_csv_rows(input_name, group.files, options) %}
        {# The check has shown that only blank lines are left to ignore. #}
        {% set part = mirror_judge.file_part(group.files, mirror_judge.read_files('csv', group.files, options ~ ', ignore_errors = true')) %}
        {% do parts.append(dict(part, has_decimal_comma=group.header.delimiter == ';', header=group.header.names)) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro csv_options(names, delimiter, skip, is_strict) -%}
    columns = { {% for name in names %}{{ mirror_judge.quote_text(name) }}: 'varchar', {% endfor %} },
    delim = {{ mirror_judge.quote_text(delimiter) }}, quote = '"', escape = '"', skip = {{ skip }}, header = true,
    strict_mode = {{ is_strict }}, {{ mirror_judge.text_options(mirror_judge.setting('judge_csv_encoding')) }}
{%- endmacro %}


{# With these, the CSV reader gives each line of any text file whole, as `line`. #}
{% macro line_options(encoding='utf-8') -%}
    columns = {line: 'varchar'}, delim = chr(1), quote = '', escape = '', header = false, strict_mode = false, {{ mirror_judge.text_options(encoding) }}
{%- endmacro %}


{% macro text_options(encoding) -%}
    auto_detect = false, encoding = {{ mirror_judge.quote_text(encoding) }},
    max_line_size = {{ mirror_judge.max_record_bytes() }}, buffer_size = {{ 2 * mirror_judge.max_record_bytes() }}
{%- endmacro %}


{% macro max_record_bytes() %}
    {{ return(32 * 1024 * 1024) }}
{% endmacro %}
