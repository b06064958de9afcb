{# Any text as a SQL literal. Users' text reaches SQL through this macro alone. #}
{% macro quote_text(text) %}
    {{ return(adapter.dispatch('quote_text', 'mirror_judge')(text | string)) }}
{% endmacro %}

{% macro default__quote_text(text) %}
    {{ return("'" ~ text | replace("'", "''") ~ "'") }}
{% endmacro %}


{% macro quote_name(name) %}
    {{ return(adapter.dispatch('quote_name', 'mirror_judge')(name)) }}
{% endmacro %}

{% macro default__quote_name(name) %}
    {{ return('"' ~ name | replace('"', '""') ~ '"') }}
{% endmacro %}


{# Text without the spaces around it, no-break and ideographic ones included. #}
{% macro trim_spaces(text) %}
    {{ return(adapter.dispatch('trim_spaces', 'mirror_judge')(text)) }}
{% endmacro %}

{% macro default__trim_spaces(text) %}
    {{ return('trim(' ~ text ~ ')') }}
{% endmacro %}


{# Whether a regular expression occurs anywhere in the text. #}
{% macro has_match(text, pattern) %}
    {{ return(adapter.dispatch('has_match', 'mirror_judge')(text, mirror_judge.quote_text(pattern))) }}
{% endmacro %}

{% macro default__has_match(text, pattern) %}
    {{ return('regexp_like(' ~ text ~ ', ' ~ pattern ~ ')') }}
{% endmacro %}

{% macro duckdb__has_match(text, pattern) %}
    {{ return('regexp_matches(' ~ text ~ ', ' ~ pattern ~ ')') }}
{% endmacro %}


{# A fast 64-bit hash. It differs between engines, so it may filter rows but never reach a mart. #}
{% macro row_hash(columns) %}
    {{ return(adapter.dispatch('row_hash', 'mirror_judge')(columns)) }}
{% endmacro %}

{% macro default__row_hash(columns) %}
    {{ return('hash(' ~ columns | join(', ') ~ ')') }}
{% endmacro %}
