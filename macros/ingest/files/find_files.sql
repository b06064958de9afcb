{# parquet, csv, json, workbook or eval, by the file's ending; none for any other. #}
{% macro file_kind(path) %}
    {% set ending = modules.re.sub('[.](gz|zst)$', '', path | lower).rsplit('.', 1)[1:] | join %}
    {{ return({
        'parquet': 'parquet', 'pq': 'parquet',
        'csv': 'csv', 'tsv': 'csv', 'txt': 'csv',
        'json': 'json', 'jsonl': 'json', 'ndjson': 'json',
        'xlsx': 'workbook', 'xlsm': 'workbook', 'xls': 'workbook', 'ods': 'workbook', 'numbers': 'workbook',
        'eval': 'eval',
    }.get(ending)) }}
{% endmacro %}


{# The files that paths, globs and folders name, each once, by kind. DuckDB only. #}
{% macro find_files(input_name, paths) %}
    {% set found = [] %}
    {% for path in paths %}
        {% set matches = mirror_judge.files_named(path) %}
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
            {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' is a workbook. Save the sheet as CSV UTF-8, or build with the command mirror-judge, which reads .xlsx.') %}
        {% elif kind == 'eval' %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' is a zip of Inspect. Run `inspect log convert --to json`, or build with the command mirror-judge.') %}
        {% elif kind is none %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' does not end in .parquet, .csv, .tsv, .json or .jsonl'
                ~ ' (with or without .gz). Rename it, or narrow the glob to leave it out.') %}
        {% elif file.lower().endswith('.zst') %}
            {# DuckDB refuses a cut-off gzip file, but reads what there is of a zstd one. #}
            {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' is packed with zstd, in which DuckDB cannot see whether rows were cut off.'
                ~ ' Unpack it, pack it with gzip, or build with the command mirror-judge, which reads a .zst file on this machine.') %}
        {% endif %}
        {% do files[kind].append(file) %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}


{# A path is tried as a file, as a glob in which brackets are plain text, as any glob, and as a folder. #}
{% macro files_named(path) %}
    {% set files, literal = [], mirror_judge.literal_glob(path) %}
    {% set patterns = [literal if '[' in path else path, path | replace('[', '[[]'), path, literal.rstrip('/') ~ '/**'] %}
    {# In an object store, glob() gives back any path that has no wildcard, so there a folder is known by its name. #}
    {% set is_remote_folder = modules.re.fullmatch('(?!http|file)\\w+://[^*?]*', path) and not mirror_judge.file_kind(path) %}
    {% for pattern in (patterns[-1:] if is_remote_folder else patterns) | unique(case_sensitive=true) if not files %}
        {% for row in run_query('select file from glob(' ~ mirror_judge.quote_text(pattern) ~ ') order by file') %}
            {# Where a wildcard finds them, hidden files and folders, Spark's markers and Excel's lock files are no logs. #}
            {% set litter = modules.re.findall('(?:^|/)(_SUCCESS|_temporary|_(?:common_)?metadata|[.][^./][^/]*|~[$][^/]*)(?=/|$)', row[0]) %}
            {% do files.append(modules.re.sub('^([.]/)+', '', row[0])) if not litter | reject('in', path.split('/')) | list %}
        {% endfor %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}


{# DuckDB takes every path for a glob, so run[1].csv would read run1.csv. #}
{% macro literal_glob(path) %}
    {{ return(modules.re.sub('([*?\\[])', '[\\1]', path)) }}
{% endmacro %}


{# No path holds a NUL, so thousands are quoted in one go. #}
{% macro file_list(files) -%}
    [{{ mirror_judge.quote_text(mirror_judge.literal_glob(files | join('\x00'))) | replace('\x00', "', '") }}]
{%- endmacro %}
