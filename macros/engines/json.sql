{% macro is_json(text) %}
    {{ return(adapter.dispatch('is_json', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__is_json(text) -%}
    (try_parse_json({{ text }}) is not null)
{%- endmacro %}

{% macro duckdb__is_json(text) -%}
    {#- json_valid lets a trailing comma, NaN and Infinity through. They are looked for outside the strings. -#}
    (case when json_valid({{ text }}) then not regexp_matches(
        regexp_replace({{ text }}, '"(\\.|[^"\\])*"', '0', 'g'), '(?i),\s*[\]}]|nan|inf'
    ) else false end)
{%- endmacro %}


{# Whether valid JSON is an object with this key at its top. #}
{% macro has_json_key(text, key) %}
    {{ return(adapter.dispatch('has_json_key', 'mirror_judge')(text, mirror_judge.quote_text(key))) }}
{% endmacro %}

{% macro default__has_json_key(text, key) -%}
    coalesce(array_contains(json_object_keys({{ text }}), {{ key }}), false)
{%- endmacro %}

{% macro duckdb__has_json_key(text, key) -%}
    list_contains(json_keys({{ text }}), {{ key }})
{%- endmacro %}


{# An aggregate: the group's rows as a sorted JSON array of objects. `fields` are text columns without nulls. #}
{% macro json_rows(fields) %}
    {{ return(adapter.dispatch('json_rows', 'mirror_judge')(fields | join(', '))) }}
{% endmacro %}

{% macro default__json_rows(fields) -%}
    to_json(sort_array(collect_list(struct({{ fields }}))))
{%- endmacro %}

{% macro duckdb__json_rows(fields) -%}
    cast(to_json(list_sort(list(struct_pack({{ fields }})))) as string)
{%- endmacro %}


{# A struct, list or JSON value as JSON text. A null member is dropped, as it may only be another row's key. #}
{% macro json_text(value) %}
    {{ return(adapter.dispatch('json_text', 'mirror_judge')(value)) }}
{% endmacro %}

{% macro default__json_text(value) -%}
    to_json({{ value }})
{%- endmacro %}

{% macro duckdb__json_text(value) -%}
    (json_merge_patch('{}', to_json({{ value }})) ->> '$')
{%- endmacro %}
