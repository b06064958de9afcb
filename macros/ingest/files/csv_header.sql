{# Where a CSV file's header is: the lines to `skip`, the `delimiter` and the columns' `names`. None for an empty file. #}
{% macro csv_header(input_name, file, wanted) %}
    {% set options = mirror_judge.line_options(mirror_judge.setting('judge_csv_encoding')) %}
    {% set reader = mirror_judge.read_files('csv', [file], options ~ ', parallel = false, ignore_errors = true') %}
    {% set lines = run_query('select left(line, 20000) from ' ~ reader ~ ' limit 1000') | map(attribute=0) | map('default', '', true) | list %}
    {% set header = mirror_judge.likeliest_header(input_name, file, lines, wanted) %}

    {% if not header or not header.hits %}
        {# A line in another encoding is not among `lines`, and may have been the header. #}
        {% do mirror_judge.check_csv_rows(input_name, [file], options) %}
    {% endif %}
    {% if not header %}
        {{ return(none) }}
    {% endif %}
    {% do mirror_judge.check_no_row_above(input_name, file, lines, header) %}
    {{ return({
        'skip': header.skip, 'delimiter': header.delimiter, 'names': mirror_judge.column_names(input_name, file, header.cells, wanted),
    }) }}
{% endmacro %}


{# The first line that names the most wanted columns, or if none does, that is no title. Its delimiter does so, or gives the most cells. #}
{% macro likeliest_header(input_name, file, lines, wanted) %}
    {% set best = {} %}
    {% for line in lines %}
        {% set skip = loop.index0 %}
        {% if skip >= 30 and best and best.hits > 1 %}
            {% break %}
        {% endif %}
        {# In UTF-16 every other byte is a NUL. #}
        {% if 3 * line.count('\x00') > line | length %}
            {% do mirror_judge.refuse_encoding(input_name, file) %}
        {% endif %}
        {% for delimiter in [',', ';', '\t', '|'] if line | trim and (delimiter == ',' or delimiter in line) %}
            {% set cells = mirror_judge.csv_cells(line, delimiter) %}
            {% set hits = cells | map('replace', ' ', '_') | map('replace', '-', '_') | select('in', wanted) | list | length %}
            {% set could_win = not hits and not (best and best.merit[1] and best.skip < skip) %}
            {% set merit = (hits, hits > 0 or (could_win and not mirror_judge.is_title(cells, lines[skip + 1:skip + 6], delimiter)), -skip, cells | length) %}
            {% if not best or merit > best.merit %}
                {% do best.update(merit=merit, hits=hits, skip=skip, delimiter=delimiter, cells=cells) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(best) }}
{% endmacro %}


{# A title fills one cell, or the line below it is no row of its width and has more cells. #}
{% macro is_title(cells, lines_below, delimiter) %}
    {% set below = lines_below | map('trim', ' ') | select | first | default('') %}
    {% set widths = {} %}
    {% for one in [',', ';', '\t', '|'] %}
        {% do widths.update({one: mirror_judge.csv_cells(below, one) | length}) %}
    {% endfor %}
    {{ return(cells | select | list | length < 2
        or (below.count('"') is even and widths[delimiter] != cells | length and widths.values() | max > cells | length)) }}
{% endmacro %}


{# Titles above the header are skipped. A line there that is as full as a row would be lost. #}
{% macro check_no_row_above(input_name, file, lines, header) %}
    {% set width = header.cells | length %}
    {% for line in lines[:header.skip] %}
        {% set cells = mirror_judge.csv_cells(line, header.delimiter) %}
        {% if cells | length >= width and cells | select | list | length >= [3, width] | min %}
            {% do mirror_judge.stop(input_name ~ ': line ' ~ loop.index ~ ' of ' ~ file ~ ' looks like a row, but the header is on line '
                ~ (header.skip + 1) ~ '. Move the header to the top, or delete the lines above it.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# A cell that is empty, or that repeats a name which nothing reads, gets a name of its own. #}
{% macro column_names(input_name, file, cells, wanted) %}
    {% set names = [] %}
    {% for cell in cells %}
        {% if cell in names and mirror_judge.plain_name(cell) in wanted %}
            {% do mirror_judge.refuse_twin_columns(input_name, file, cell) %}
        {% endif %}
        {% do names.append(cell if cell and cell not in names else 'unnamed_' ~ loop.index) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{% macro csv_cells(line, delimiter) %}
    {% set outside_quotes = '[' ~ delimiter ~ '](?=(?:[^"]*"[^"]*")*[^"]*$)' %}
    {{ return(modules.re.split(outside_quotes, line) | map('trim') | map('trim', '"') | map('trim') | map('lower') | list) }}
{% endmacro %}
