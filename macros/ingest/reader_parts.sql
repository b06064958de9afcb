{# The parts of an input in a harness's format, already in our columns. DuckDB only. #}
{% macro reader_parts(input_name, source, reader) %}
    {% set wanted = mirror_judge.wanted_names(input_name) if mirror_judge.mapped_names(input_name) else ['filename'] %}
    {% set files = mirror_judge.find_files(input_name, source.paths) if source.paths else {'parquet': [], 'csv': [], 'json': []} %}
    {% set raw_parts = [mirror_judge.input_part(source.relation, source.relation)] if source.relation else mirror_judge.with_path_columns(
        input_name,
        mirror_judge.parquet_parts(files.parquet)
        + mirror_judge.csv_parts(input_name, files.csv, reader.fields | map('lower') | list)
        + mirror_judge.record_parts(input_name, files.json, reader, wanted)
    ) %}

    {% set parts = [] %}
    {% for raw in (mirror_judge.with_json_joined(raw_parts) if reader.compares_files else raw_parts) %}
        {% do mirror_judge.check_format(input_name, reader, raw.label, raw.types | list) %}
        {% set theirs = dict(zip(raw.types | map('trim') | map('lower'), raw.types)) %}
        {% set extras = theirs | select('in', wanted) | list %}
        {% set query -%}
            with records as (
                select
                    {% for name, type in dict(reader.fields, run_name='varchar', filename='varchar').items() -%}
                    cast({{ mirror_judge.quote_name(theirs[name | lower]) if name | lower in theirs else 'null' }} as {{ type }}) as {{ mirror_judge.quote_name(name) }},
                    {% endfor -%}
                    {% if reader.reads_other_fields -%}
                    map { 'no_field': null::varchar
                        {%- for name in raw.own_columns if name | lower not in reader.fields and name | lower not in mirror_judge.mapped_names(input_name) -%}
                        , {{ mirror_judge.quote_text(name) }}: {{ mirror_judge.quote_name(name) }}::varchar
                        {%- endfor %} } as other_fields,
                    {% endif -%}
                    { 'no_field': null {% for name in extras %}, {{ mirror_judge.quote_text(name) }}: {{ mirror_judge.quote_name(theirs[name]) }}{% endfor %} } as extra
                from {{ raw.relation }}
                {{ mirror_judge.skip_empty_rows(raw) if not raw.is_json }}
            )
            select * from ({{ reader.queries[input_name] }})
        {%- endset %}
        {# The column map sees our columns, and beside them the file's other fields that it names. #}
        {% set ours = mirror_judge.describe_query(query) | map('lower') | list %}
        {% set relation -%}
            (select * exclude (extra){% for name in extras if name not in ours %}, extra.{{ mirror_judge.quote_name(name) }}{% endfor %} from ({{ query }}))
        {%- endset %}
        {% do parts.append(dict(mirror_judge.input_part(raw.label, relation), own_columns=[], has_decimal_comma=raw.has_decimal_comma)) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro with_json_joined(parts) %}
    {% set alike, types = parts | selectattr('is_json') | list, {} %}
    {% for part in alike %}
        {% do types.update(part.types) %}
    {% endfor %}
    {% set relation = '(from ' ~ alike | map(attribute='relation') | join(' union all by name from ') ~ ')' %}
    {{ return(parts | rejectattr('is_json') | list + ([dict(alike[0], relation=relation, types=types)] if alike else [])) }}
{% endmacro %}


{# Only the named fields of a JSON file are read, so a field that changes its type elsewhere does no harm. #}
{% macro record_parts(input_name, files, reader, wanted) %}
    {% set parts = [] %}
    {% for group in mirror_judge.json_groups(input_name, files) %}
        {% do mirror_judge.check_format(input_name, reader, group.files[0], group.names) %}
        {% set fields = dict(reader.fields) %}
        {% for name in group.names if (reader.reads_other_fields or name | lower in wanted) and name | lower not in fields | map('lower') %}
            {% do fields.update({name: 'varchar'}) %}
        {% endfor %}
        {% do parts.append(mirror_judge.json_part(group, fields)) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{% macro text_fields(names) %}
    {{ return({}.fromkeys(names.split(), 'varchar')) }}
{% endmacro %}


{# The id of one turn of a conversation. #}
{% macro turn_id(question_id, turn) -%}
    case when {{ question_id }} is not null then concat_ws(':', {{ mirror_judge.whole_id(question_id) }}, {{ mirror_judge.whole_id(turn) }}) end
{%- endmacro %}
