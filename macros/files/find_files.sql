{# parquet, csv, json or workbook, by the file's ending; none for any other. #}
{% macro file_kind(path) %}
    {% set ending = modules.re.sub('[.](gz|zst)$', '', path | lower).rsplit('.', 1)[1:] | join %}
    {{ return({
        'parquet': 'parquet', 'pq': 'parquet',
        'csv': 'csv', 'tsv': 'csv', 'txt': 'csv',
        'json': 'json', 'jsonl': 'json', 'ndjson': 'json',
        'xlsx': 'workbook', 'xlsm': 'workbook', 'xls': 'workbook', 'ods': 'workbook', 'numbers': 'workbook',
    }.get(ending)) }}
{% endmacro %}


{# The files that paths, globs and folders name, each once, by kind. DuckDB only. #}
{% macro find_files(input_name, paths) %}
    {% set found = [] %}
    {% for path in paths %}
        {% set matches = mirror_judge.glob_files(path) or mirror_judge.glob_files(path.rstrip('/') ~ '/**') %}
        {% if not matches %}
            {% do mirror_judge.stop(input_name ~ ': '
                ~ ('no file matches ' if '*' in path or '?' in path else 'there is no file ') ~ path
                ~ '. Check the spelling; a relative path starts from the folder that dbt runs in.') %}
        {% endif %}
        {% do found.extend(matches) %}
    {% endfor %}

    {% set files = {'parquet': [], 'csv': [], 'json': []} %}
    {% for file in found | unique(case_sensitive=true) %}
        {% set kind = mirror_judge.file_kind(file) %}
        {% if kind == 'workbook' %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' is a workbook. Save the sheet as CSV UTF-8, and name that file.') %}
        {% elif kind is none %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' does not end in .parquet, .csv, .tsv, .json or .jsonl'
                ~ ' (with or without .gz). Rename it, or narrow the glob to leave it out.') %}
        {% endif %}
        {% do files[kind].append(file) %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}


{% macro glob_files(pattern) %}
    {% set files = [] %}
    {% for row in run_query('select file from glob(' ~ mirror_judge.quote_text(pattern) ~ ') order by file') %}
        {# Spark's markers, checksums, Excel's lock files and half-written parts hold no rows. #}
        {% set is_litter = modules.re.search('(^|/)(_SUCCESS|_(common_)?metadata|[.][^/]*|~[$][^/]*)$', row[0]) %}
        {% if row[0] == pattern or not is_litter %}
            {% do files.append(modules.re.sub('^([.]/)+', '', row[0])) %}
        {% endif %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}


{# The opening arguments of a DuckDB reader. Hive values stay text, so that 007 is not 7. #}
{% macro file_arguments(files) -%}
    [{% for file in files %}{{ mirror_judge.quote_text(file) }}{{ ', ' if not loop.last }}{% endfor %}], hive_types_autocast = false
{%- endmacro %}


{# Files are read together only where their hive folders name the same columns. #}
{% macro hive_keys(file) %}
    {{ return(modules.re.findall('([^/=]+)=[^/]*/', file) | join('/')) }}
{% endmacro %}
