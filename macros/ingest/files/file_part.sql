{# The part that some files give. `rows` has their columns, and judge_file. #}
{% macro file_part(files, rows) %}
    {% set part = mirror_judge.input_part(files[0], '(select * exclude (judge_file) from ' ~ rows ~ ')') %}
    {{ return(dict(part, files=files, relation=rows)) }}
{% endmacro %}


{# A call of one of DuckDB's readers. Its hive option would overwrite the columns that a file has, so with_path_columns does that work. #}
{% macro read_files(kind, files, options='') -%}
    read_{{ kind }}({{ mirror_judge.file_list(files) }}, hive_partitioning = false, filename = 'judge_file'{{ ', ' ~ options if options }})
{%- endmacro %}


{# Gives the parts of one input the columns that come from a file's path: filename, run_name, line_number and hive keys. #}
{% macro with_path_columns(input_name, parts) %}
    {% set files = parts | map(attribute='files') | sum(start=[]) %}
    {% set columns = {'filename': mirror_judge.given_path()} %}
    {% do columns.update({'run_name': mirror_judge.run_name(files)}) if files %}
    {% if 'line_number' in mirror_judge.mapped_names(input_name) %}
        {% do columns.update({'line_number': 'cast(row_number() over (partition by judge_file order by judge_row) as varchar)'}) %}
    {% endif %}
    {% for part in parts %}
        {% set added = dict(columns) %}
        {% for key in mirror_judge.hive_keys(part.files[0]).split('/') | select %}
            {% set value = "url_decode(string_split(string_split('/' || judge_file, " ~ mirror_judge.quote_text('/' ~ key ~ '=') ~ ")[-1], '/')[1])" %}
            {% do added.update({key: 'nullif(nullif(' ~ value ~ ", '__HIVE_DEFAULT_PARTITION__'), 'NULL')"}) %}
        {% endfor %}
        {% set relation -%}
            (select * exclude (judge_file, judge_row)
            {%- for name, value in added.items() if name | lower not in part.types | map('trim') | map('lower') %},
                {{ value }} as {{ mirror_judge.quote_name(name) }}{% do part.types.update({name: 'varchar'}) %}
            {%- endfor %}
            from (select *, {{ 'row_number() over ()' if 'line_number' in columns else 0 }} as judge_row from {{ part.relation }}))
        {%- endset %}
        {% do part.update({'relation': relation}) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{# The command converts some files into a temporary folder. This pattern finds in such a path the one that the user gave. #}
{% macro converted_path() %}
    {{ return('^.*/judge-converted-[^/]*/(?:judge-root)?(.*)[.]converted[.][a-z]+$') }}
{% endmacro %}


{% macro given_path() -%}
    regexp_replace(judge_file, {{ mirror_judge.quote_text(mirror_judge.converted_path()) }}, '\1').replace('judge-up/', '../')
{%- endmacro %}


{# What tells a file from the others: `before` in runs/before/scores.csv. For one file, its name without the ending. #}
{% macro run_name(files) %}
    {% set paths = [] %}
    {% for file in files %}
        {% do paths.append(modules.re.sub(mirror_judge.converted_path(), '\\1', file).replace('judge-up/', '../').split('/')) %}
    {% endfor %}
    {% set depth = paths | map('length') | min - 1 %}
    {% set shared = namespace(before=0, after=0) %}
    {% for place in range(depth) if shared.before == place and paths | map(attribute=place) | unique(case_sensitive=true) | list | length == 1 %}
        {% set shared.before = place + 1 %}
    {% endfor %}
    {% set shared.after = 1 if shared.before < depth and paths | map('last') | unique(case_sensitive=true) | list | length == 1 else 0 %}
    {{ return("regexp_replace(array_to_string(string_split(" ~ mirror_judge.given_path() ~ ", '/')[" ~ (shared.before + 1) ~ ':-' ~ (shared.after + 1)
        ~ "], '/'), '(?i)([.](parquet|pq|csv|tsv|txt|json|jsonl|ndjson|gz|zst|xlsx|eval))+$', '')") }}
{% endmacro %}


{# Files are read together only where their hive folders name the same columns. #}
{% macro hive_keys(file) %}
    {{ return(modules.re.findall('([^/=]+)=[^/]*/', file) | unique | join('/')) }}
{% endmacro %}
