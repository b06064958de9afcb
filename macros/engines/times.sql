{# Times in the marts are UTC and carry no zone. The default bodies need a session in UTC. #}

{% macro zoned_to_utc(time) %}
    {{ return(adapter.dispatch('zoned_to_utc', 'mirror_judge')(time)) }}
{% endmacro %}

{% macro default__zoned_to_utc(time) -%}
    try_cast({{ time }} as timestamp)
{%- endmacro %}

{% macro duckdb__zoned_to_utc(time) -%}
    make_timestamp(epoch_us(try_cast({{ time }} as timestamptz)))
{%- endmacro %}

{% macro postgres__zoned_to_utc(time) -%}
    ({{ time }} at time zone 'UTC')
{%- endmacro %}


{# An ISO time, with or without a zone, or null if there is no such time. #}
{% macro parsed_time(text, has_zone=false) %}
    {{ return(adapter.dispatch('parsed_time', 'mirror_judge')(text, has_zone)) }}
{% endmacro %}

{% macro default__parsed_time(text, has_zone) -%}
    {{ mirror_judge.zoned_to_utc(text) if has_zone else 'try_cast(' ~ text ~ ' as timestamp)' }}
{%- endmacro %}

{% macro postgres__parsed_time(text, has_zone) -%}
    {#- A cast that fails stops the query, so the pattern knows the calendar. -#}
    {%- set fourth = '(?:0[48]|[2468][048]|[13579][26])' -%}
    {%- set day = '(?!0000)[0-9]{4}-(?:(?:0?[1-9]|1[0-2])-(?:0?[1-9]|1[0-9]|2[0-8])|(?:0?[13-9]|1[0-2])-(?:29|30)|(?:0?[13578]|1[02])-31)'
        ~ '|(?:[0-9]{2}' ~ fourth ~ '|' ~ fourth ~ '00)-0?2-29' -%}
    {%- set clock = '[T ](?:[01]?[0-9]|2[0-3]):[0-5]?[0-9](?::[0-5]?[0-9](?:[.][0-9]{1,20})?)?' -%}
    {%- set zone = ' ?(?:[-+](?:0[0-9]|1[0-5])(?::?[0-5][0-9])?|Z|UTC|GMT)' if has_zone else '' -%}
    {%- set valid = 'substring(' ~ text ~ ' collate "C" from \'^(?:' ~ day ~ ')(?:' ~ clock ~ ')?' ~ zone ~ "$')" -%}
    {{ mirror_judge.zoned_to_utc('cast(' ~ valid ~ ' as timestamptz)') if has_zone else 'cast(' ~ valid ~ ' as timestamp)' }}
{%- endmacro %}


{% macro epoch_micros_to_utc(micros) %}
    {{ return(adapter.dispatch('epoch_micros_to_utc', 'mirror_judge')(micros)) }}
{% endmacro %}

{% macro default__epoch_micros_to_utc(micros) -%}
    timestamp_micros({{ micros }})
{%- endmacro %}

{% macro duckdb__epoch_micros_to_utc(micros) -%}
    make_timestamp({{ micros }})
{%- endmacro %}

{% macro postgres__epoch_micros_to_utc(micros) -%}
    (timestamp '1970-01-01' + {{ micros }} * interval '1 microsecond')
{%- endmacro %}


{% macro days_between(earlier, later) %}
    {{ return(adapter.dispatch('days_between', 'mirror_judge')(earlier, later)) }}
{% endmacro %}

{% macro default__days_between(earlier, later) -%}
    ((unix_micros({{ later }}) - unix_micros({{ earlier }})) / 864e8)
{%- endmacro %}

{% macro duckdb__days_between(earlier, later) -%}
    ((epoch_us({{ later }}) - epoch_us({{ earlier }})) / 864e8)
{%- endmacro %}

{% macro postgres__days_between(earlier, later) -%}
    (date_part('epoch', {{ later }} - {{ earlier }}) / 86400)
{%- endmacro %}


{# Days since 1970, so that dates can be subtracted and framed alike on every engine. #}
{% macro day_number(day) %}
    {{ return(adapter.dispatch('day_number', 'mirror_judge')(day)) }}
{% endmacro %}

{% macro default__day_number(day) -%}
    unix_date({{ day }})
{%- endmacro %}

{% macro duckdb__day_number(day) -%}
    cast({{ day }} - date '1970-01-01' as int)
{%- endmacro %}

{% macro postgres__day_number(day) -%}
    ({{ day }} - date '1970-01-01')
{%- endmacro %}
