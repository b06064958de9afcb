{# One part for each set of parquet files that share a schema. #}
{% macro parquet_parts(files) %}
    {% if not files %}
        {{ return([]) }}
    {% endif %}
    {% set schemas %}
        select file_name, md5(list((name, type, converted_type, logical_type, scale) order by column_id)::varchar)
        from parquet_schema({{ mirror_judge.file_list(files) }})
        group by file_name
        order by file_name
    {% endset %}
    {% set groups = {} %}
    {% for file, schema in run_query(schemas) %}
        {% do groups.setdefault((schema, mirror_judge.hive_keys(file)), []).append(file) %}
    {% endfor %}

    {% set parts = [] %}
    {% for group in groups.values() %}
        {% do parts.append(mirror_judge.file_part(group, mirror_judge.read_files('parquet', group))) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}
