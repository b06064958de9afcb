{# Any text as a SQL literal. Users' text reaches SQL through this macro alone. #}
{% macro quote_text(text) %}
    {{ return(adapter.dispatch('quote_text', 'mirror_judge')(text | string)) }}
{% endmacro %}

{% macro default__quote_text(text) %}
    {{ return("'" ~ text | replace("'", "''") ~ "'") }}
{% endmacro %}

{% macro spark__quote_text(text) %}
    {# Spark reads backslashes in a literal, and fills in ${name} before it parses. #}
    {{ return("'" ~ text | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\u007B') ~ "'") }}
{% endmacro %}


{% macro quote_name(name) %}
    {{ return(adapter.dispatch('quote_name', 'mirror_judge')(name)) }}
{% endmacro %}

{% macro default__quote_name(name) %}
    {{ return('"' ~ name | replace('"', '""') ~ '"') }}
{% endmacro %}

{% macro spark__quote_name(name) %}
    {{ return('`' ~ name | replace('`', '``') ~ '`') }}
{% endmacro %}


{# Text without the spaces around it, no-break and ideographic ones included. #}
{% macro trim_spaces(text) %}
    {{ return(adapter.dispatch('trim_spaces', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__trim_spaces(text) %}
    {{ return('trim(' ~ text ~ ')') }}
{% endmacro %}

{% macro spark__trim_spaces(text) %}
    {% set spaces = ' \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000' %}
    {{ return('btrim(' ~ text ~ ", '" ~ spaces ~ "')") }}
{% endmacro %}

{% macro postgres__trim_spaces(text) %}
    {{ return(mirror_judge.spark__trim_spaces(text)) }}
{% endmacro %}


{% macro has_text(text, part) %}
    {{ return(adapter.dispatch('has_text', 'mirror_judge')(text, part)) }}
{% endmacro %}

{% macro default__has_text(text, part) -%}
    contains({{ text }}, {{ part }})
{%- endmacro %}

{% macro postgres__has_text(text, part) -%}
    (strpos({{ text }}, {{ part }}) > 0)
{%- endmacro %}


{# A text that sorts by its bytes, whatever the database's locale. Tables that are made from it do so too. #}
{% macro bytewise(text) %}
    {{ return(adapter.dispatch('bytewise', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__bytewise(text) %}
    {{ return(text) }}
{% endmacro %}

{% macro postgres__bytewise(text) %}
    {{ return('cast(' ~ text ~ ' as text) collate "C"') }}
{% endmacro %}


{# Such a text in lower case, in any alphabet. #}
{% macro lower_case(text) %}
    {{ return(adapter.dispatch('lower_case', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__lower_case(text) -%}
    lower({{ text }})
{%- endmacro %}

{% macro postgres__lower_case(text) -%}
    lower({{ text }} collate "default")
{%- endmacro %}


{# A fast 64-bit hash. It differs between engines, so it may filter rows but never reach a mart. #}
{% macro row_hash(columns) %}
    {{ return(adapter.dispatch('row_hash', 'mirror_judge')(columns)) }}
{% endmacro %}

{% macro default__row_hash(columns) %}
    {{ return('hash(' ~ columns | join(', ') ~ ')') }}
{% endmacro %}

{% macro spark__row_hash(columns) -%}
    {#- xxhash64 skips a null, so (null, 1) would equal (1, null). -#}
    xxhash64({% for column in columns %}{{ column }}, {{ column }} is null{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro postgres__row_hash(columns) -%}
    hashtextextended(cast(row({{ columns | join(', ') }}) as text) collate "C", 0)
{%- endmacro %}


{# An aggregate: the texts that are not null, in order. Null if there is none. #}
{% macro joined(text, separator, order_by) %}
    {{ return(adapter.dispatch('joined', 'mirror_judge')(text, mirror_judge.quote_text(separator), order_by)) }}
{% endmacro %}

{% macro default__joined(text, separator, order_by) -%}
    nullif(array_join(transform(sort_array(collect_list(struct({{ order_by }} as place, {{ text }} as text))), one -> one.text), {{ separator }}), '')
{%- endmacro %}

{% macro duckdb__joined(text, separator, order_by) -%}
    string_agg({{ text }}, {{ separator }} order by {{ order_by }}, {{ text }})
{%- endmacro %}

{% macro postgres__joined(text, separator, order_by) %}
    {{ return(mirror_judge.duckdb__joined(text, separator, order_by)) }}
{% endmacro %}


{# The text that a mapping of texts gives for `key`, or null. #}
{% macro looked_up(key, mapping) %}
    {% set keys, texts = [], [] %}
    {% for one, text in mapping.items() %}
        {% do keys.append(mirror_judge.quote_text(one)) %}
        {% do texts.append(mirror_judge.quote_text(text)) %}
    {% endfor %}
    {{ return(adapter.dispatch('looked_up', 'mirror_judge')(key, keys, texts)) }}
{% endmacro %}

{% macro default__looked_up(key, keys, texts) -%}
    case {{ key }}{% for one in keys %} when {{ one }} then {{ texts[loop.index0] }}{% endfor %} end
{%- endmacro %}

{% macro duckdb__looked_up(key, keys, texts) -%}
    [{{ texts | join(', ') }}][list_position([{{ keys | join(', ') }}], {{ key }})]
{%- endmacro %}
