{# The columns of a query, as a mapping from name to lower-case type. #}
{% macro describe_query(sql) %}
    {% set columns = {} %}
    {% for name, data_type in adapter.dispatch('describe_query', 'mirror_judge')(sql) %}
        {% do columns.update({name: data_type | lower}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro default__describe_query(sql) %}
    {% set columns = [] %}
    {% for column in adapter.get_column_schema_from_query(get_empty_subquery_sql(sql)) %}
        {% do columns.append((column.name, column.dtype)) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro duckdb__describe_query(sql) %}
    {# The adapter's own method flattens structs into their fields. #}
    {% set described = run_query('describe ' ~ sql) %}
    {{ return(zip(described | map(attribute=0), described | map(attribute=1))) }}
{% endmacro %}

{% macro spark__describe_query(sql) %}
    {% set described = run_query('describe query ' ~ sql) %}
    {{ return(zip(described | map(attribute=0), described | map(attribute=1))) }}
{% endmacro %}

{% macro postgres__describe_query(sql) %}
    {# The driver's names for types are not SQL's. The join gives one row of nulls, which still have their types. #}
    {% set names = get_columns_in_query(sql) %}
    {% set types %}
        select {% for name in names %}cast(pg_typeof({{ mirror_judge.quote_name(name) }}) as text) as type_{{ loop.index }}{{ ', ' if not loop.last }}{% endfor %}
        from (select) as one_row left join ({{ sql }}) as described on false
    {% endset %}
    {{ return(zip(names, run_query(types)[0])) }}
{% endmacro %}


{# Stops a build of models that the engine cannot run. #}
{% macro check_engine() %}
    {% do adapter.dispatch('check_engine', 'mirror_judge')() %}
{% endmacro %}

{% macro default__check_engine() %}
{% endmacro %}

{% macro postgres__check_engine() %}
    {% if not mirror_judge.setting('judge_core_only') %}
        {% do mirror_judge.stop('PostgreSQL runs only the core. Add judge_core_only: true to the vars in dbt_project.yml.'
            ~ ' For the other marts, let DuckDB read your table: see docs/guides/install-in-dbt.md in the package.') %}
    {% endif %}
{% endmacro %}


{# The parts (see input_parts) that a list of paths and globs holds. #}
{% macro file_parts(input_name, paths) %}
    {{ return(adapter.dispatch('file_parts', 'mirror_judge')(input_name, paths)) }}
{% endmacro %}

{% macro default__file_parts(input_name, paths) %}
    {% do mirror_judge.stop(input_name ~ ' names files, which ' ~ adapter.type()
        ~ ' cannot read. Load them into a table, and set the var to its source() or ref().') %}
{% endmacro %}

{% macro duckdb__file_parts(input_name, paths) %}
    {% set files = mirror_judge.find_files(input_name, paths) %}
    {{ return(mirror_judge.with_path_columns(
        input_name,
        mirror_judge.parquet_parts(files.parquet)
        + mirror_judge.csv_parts(input_name, files.csv)
        + mirror_judge.json_parts(input_name, files.json)
    )) }}
{% endmacro %}

{% macro spark__file_parts(input_name, paths) %}
    {% set parts = [] %}
    {% for path in paths | unique(case_sensitive=true) %}
        {% if mirror_judge.file_kind(path) not in ['parquet', none] %}
            {% do mirror_judge.stop(input_name ~ ': on Spark, files must be parquet, and ' ~ path
                ~ ' is not. Convert it, or load it into a table and set the var to its source().') %}
        {% endif %}
        {% do parts.append(mirror_judge.input_part(path, 'parquet.' ~ mirror_judge.quote_name(path))) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro format_parts(input_name, source, reader) %}
    {{ return(adapter.dispatch('format_parts', 'mirror_judge')(input_name, source, reader)) }}
{% endmacro %}

{% macro default__format_parts(input_name, source, reader) %}
    {% do mirror_judge.stop(input_name ~ '_format works on DuckDB only. On ' ~ adapter.type()
        ~ ', write the rows in our columns to parquet or a table, or map them with ' ~ input_name ~ '_columns.') %}
{% endmacro %}

{% macro duckdb__format_parts(input_name, source, reader) %}
    {{ return(mirror_judge.reader_parts(input_name, source, reader)) }}
{% endmacro %}


{# A relation as a view should name it: without the database, whose name changes when a DuckDB file is renamed. #}
{% macro in_view(relation) %}
    {{ return(relation.include(database=false) if execute and relation.database == this.database else relation) }}
{% endmacro %}


{# To end a subquery whose columns are dear, and are each read many times. #}
{% macro worked_out_once() %}
    {{ return(adapter.dispatch('worked_out_once', 'mirror_judge')()) }}
{% endmacro %}

{% macro default__worked_out_once() %}
    {{ return('') }}
{% endmacro %}

{% macro postgres__worked_out_once() %}
    {{ return(' offset 0') }}
{% endmacro %}
