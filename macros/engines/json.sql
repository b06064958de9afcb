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

{% macro postgres__is_json(text) -%}
    {#- Before version 16 only a cast can tell, and it stops the query. So each string becomes \x01 and each other value \x02, from the inside out. -#}
    {%- set letter = '\\\\u(?![dD][89a-fA-F])[[:xdigit:]]{4}|\\\\u[dD][89abAB][[:xdigit:]]{2}\\\\u[dD][c-fC-F][[:xdigit:]]{2}' -%}
    {%- set string = '"([^"\\\\\\x01-\\x1f]|\\\\["\\\\/bfnrt]|' ~ letter ~ ')*"' -%}
    {%- set scalar, value = 'true|false|null|-?(0|[1-9][0-9]*)([.][0-9]+)?([eE][-+]?[0-9]+)?', '[\\x01\\x02]' -%}
    {%- set flat = '\\[(V(,V)*)?\\]|\\{(\\x01:V(,\\x01:V)*)?\\}' | replace('V', value) -%}
    coalesce((
        with recursive json_steps (json_rest) as (
            select translate(regexp_replace(regexp_replace(
                translate({{ text }} collate "C", chr(1) || chr(2), chr(3) || chr(3)), '{{ string }}', chr(1), 'g'
            ), '{{ scalar }}', chr(2), 'g'), ' ' || chr(9) || chr(10) || chr(13), '')
            union
            select regexp_replace(json_rest, '{{ flat }}', chr(2), 'g') from json_steps
        )
        select bool_or(json_rest in (chr(1), chr(2))) from json_steps
    ), false)
{%- endmacro %}


{# Valid JSON text as PostgreSQL's type, whose strings cannot hold a NUL. #}
{% macro postgres_json(text) -%}
    cast(replace({{ text }}, '\u0000', '\ufffd') as json)
{%- endmacro %}


{# The same without white space, and with its letters unescaped. #}
{% macro postgres_compact_json(text) -%}
    (
        select string_agg(case when left(json_piece[1], 1) = '"'
            then cast(to_json({{ mirror_judge.postgres_json('json_piece[1]') }} #>> '{}') as text) else json_piece[1]
        end, '' order by json_place)
        from regexp_matches({{ text }}, '"(?:\\.|[^"\\])*"|[^"\s]+', 'g') with ordinality as json_pieces (json_piece, json_place)
    )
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

{% macro postgres__has_json_key(text, key) -%}
    ({{ mirror_judge.postgres_json(text) }} -> {{ key }} is not null)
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

{% macro postgres__json_text(value) -%}
    (json_strip_nulls(to_json({{ value }})) #>> '{}')
{%- endmacro %}


{# Of a list of chat messages, the text of the last one from the assistant, or else its tool calls. Any other text is its own answer. #}
{% macro final_answer(text) -%}
    coalesce(case when {{ mirror_judge.has_match(text, '^\\s*\\[\\s*\\{') }} then {{ adapter.dispatch('last_message', 'mirror_judge')(text) }} end, {{ text }})
{%- endmacro %}

{% macro default__last_message(text) -%}
    try_element_at(transform(
        filter(from_json({{ text }}, 'array<struct<role: string, content: string, tool_calls: string>>'), one -> one.role = 'assistant'),
        one -> coalesce(nullif(if(
            left(one.content, 2) = '[{', array_join(transform(from_json(one.content, 'array<struct<text: string>>'), part -> part.text), ''), one.content
        ), ''), one.tool_calls, one.content, '')
    ), -1)
{%- endmacro %}

{% macro duckdb__last_message(text) -%}
    case when json_valid({{ text }}) then list_transform(
        list_filter(from_json({{ text }}, '[{"role": "varchar", "content": "varchar", "tool_calls": "varchar"}]'), lambda one: one.role = 'assistant'),
        lambda one: coalesce(nullif(if(
            left(one.content, 2) = '[{' and json_valid(one.content), array_to_string(json_extract_string(one.content, '$[*].text'), ''), one.content
        ), ''), one.tool_calls, one.content, '')
    )[-1] end
{%- endmacro %}

{% macro postgres__last_message(text) -%}
    case when {{ mirror_judge.is_json(text) }} then (
        select coalesce(nullif(case when json_typeof(chat_message -> 'content') = 'array' and left(chat_message ->> 'content', 2) = '[{'
            then (select string_agg(chat_part ->> 'text', '') from json_array_elements(chat_message -> 'content') as chat_part)
            else chat_message ->> 'content'
        end, ''), chat_message ->> 'tool_calls', chat_message ->> 'content', '')
        from json_array_elements(cast({{ mirror_judge.postgres_compact_json(text) }} as json)) with ordinality as chat (chat_message, chat_place)
        where chat_message ->> 'role' = 'assistant'
        order by chat_place desc
        limit 1
    ) end
{%- endmacro %}


{# A list of chat messages as JSON without its escapes, so that a pattern meets each text as it was written. Null for any other text. #}
{% macro transcript_text(text) -%}
    {%- set escapes = [('\\\\', 'chr(1)'), ('\\"', 'chr(34)'), ('\\n', 'chr(10)'), ('\\r', 'chr(13)'), ('\\t', 'chr(9)')] -%}
    case when {{ mirror_judge.has_match(text, '^\\s*\\[\\s*\\{') }} then replace(
        {{ 'replace(' * escapes | length }}{{ adapter.dispatch('compact_json', 'mirror_judge')(text) }}
        {%- for escape, character in escapes %}, {{ mirror_judge.quote_text(escape) }}, {{ character }}){% endfor %}, chr(1), chr(92)
    ) end
{%- endmacro %}

{% macro default__compact_json(text) -%}
    coalesce(get_json_object({{ text }}, '$'), {{ text }})
{%- endmacro %}

{% macro duckdb__compact_json(text) -%}
    if(json_valid({{ text }}), cast(json({{ text }}) as string), {{ text }})
{%- endmacro %}

{% macro postgres__compact_json(text) -%}
    case when {{ mirror_judge.is_json(text) }} then {{ mirror_judge.postgres_compact_json(text) }} else {{ text }} end
{%- endmacro %}
