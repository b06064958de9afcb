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


{% macro epoch_micros_to_utc(micros) %}
    {{ return(adapter.dispatch('epoch_micros_to_utc', 'mirror_judge')(micros)) }}
{% endmacro %}

{% macro default__epoch_micros_to_utc(micros) -%}
    timestamp_micros({{ micros }})
{%- endmacro %}

{% macro duckdb__epoch_micros_to_utc(micros) -%}
    make_timestamp({{ micros }})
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
