{# SQL for the value at a path in a part's rows, or none if they have no such field. #}
{% macro nested_field(part, path) %}
    {{ return(adapter.dispatch('nested_field', 'mirror_judge')(part, path)) }}
{% endmacro %}

{% macro default__nested_field(part, path) %}
    {{ return(path if modules.re.fullmatch('\\w+([.]\\w+|\\[\\d+\\])+', path) else none) }}
{% endmacro %}

{% macro duckdb__nested_field(part, path) %}
    {% set name = mirror_judge.first_step(path, part.types) %}
    {{ return(mirror_judge.field_within(part.relation, mirror_judge.quote_name(name), part.types[name], path[name | length:])) }}
{% endmacro %}

{% macro postgres__nested_field(part, path) %}
    {% set name, steps = mirror_judge.first_step(path, part.types), [] %}
    {% if mirror_judge.type_family(part.types[name]) != 'nested' or not modules.re.fullmatch('([.][^.\\[]+|\\[[1-9]\\d*\\])+', path[name | length:]) %}
        {{ return(none) }}
    {% endif %}
    {% for key, place in modules.re.findall('[.]([^.\\[]+)|\\[(\\d+)\\]', path[name | length:]) %}
        {% do steps.append(mirror_judge.quote_text(key or place | int - 1)) %}
    {% endfor %}
    {% set json = '(to_jsonb(' ~ mirror_judge.quote_name(name) ~ ') #> array[' ~ steps | join(', ') ~ '])' %}
    {{ return('(' ~ json ~ " #>> '{}')" if run_query('select 1 from ' ~ part.relation ~ ' where ' ~ json ~ ' is not null limit 1') | length else none) }}
{% endmacro %}


{# Steps through structs and lists, and then through JSON, which may be the text of a CSV cell. #}
{% macro field_within(relation, value, type, rest) %}
    {% set index = modules.re.match('\\[(\\d+)\\]', rest) %}
    {% if not rest %}
        {{ return('json_extract_string(' ~ value ~ ", '$')" if type == 'json' else value) }}
    {% elif type.endswith(']') %}
        {{ return(mirror_judge.field_within(relation, value ~ index.group(0), type.rsplit('[', 1)[0], rest[index.end():]) if index else none) }}
    {% elif type.startswith('struct') %}
        {% set fields = mirror_judge.describe_query('select unnest(' ~ value ~ ') from ' ~ relation) %}
        {% set name = mirror_judge.first_step(rest[1:], fields) if rest[0] == '.' %}
        {{ return(mirror_judge.field_within(
            relation, 'struct_extract(' ~ value ~ ', ' ~ mirror_judge.quote_text(name) ~ ')', fields[name], rest[1 + name | length:]
        ) if name else none) }}
    {% endif %}
    {% set steps = [] %}
    {% for key, place in modules.re.findall('[.]([^.\\[]+)|\\[(\\d+)\\]', rest) %}
        {% do steps.append('/' ~ (key | replace('~', '~0') | replace('/', '~1') if key else place | int - 1)) %}
    {% endfor %}
    {% set json, pointer = 'try_cast(' ~ value ~ ' as json)', mirror_judge.quote_text(steps | join) %}
    {% set is_path = modules.re.fullmatch('([.][^.\\[]+|\\[\\d+\\])+', rest) %}
    {% if is_path and run_query('select 1 from ' ~ relation ~ ' where json_exists(' ~ json ~ ', ' ~ pointer ~ ') limit 1') | length %}
        {{ return('json_extract_string(' ~ json ~ ', ' ~ pointer ~ ')') }}
    {% endif %}
    {# A place in plain text is one of its characters, as in SQL. #}
    {{ return(value ~ rest if index and index.group(0) == rest else none) }}
{% endmacro %}


{# Whether the engine accepts a query's names and types. True where it cannot be asked without failing. #}
{% macro query_binds(sql) %}
    {{ return(adapter.dispatch('query_binds', 'mirror_judge')(sql)) }}
{% endmacro %}

{% macro default__query_binds(sql) %}
    {{ return(true) }}
{% endmacro %}

{% macro duckdb__query_binds(sql) %}
    {% set fault = 'select json_serialize_plan(' ~ mirror_judge.quote_text(sql) ~ ") ->> 'error_type'" %}
    {{ return(run_query(fault)[0][0] != 'binder') }}
{% endmacro %}
