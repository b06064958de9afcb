{#
    A case's own values travel as one text, whatever columns the user has. Each entry is a name and a value with the
    unit separator between them, and the record separator stands between entries.
#}
{% macro entry(name, value) -%}
    ({{ name }} || chr(31) || {{ value }})
{%- endmacro %}


{% macro entry_name(entry) -%}
    left({{ entry }}, instr({{ entry }}, chr(31)) - 1)
{%- endmacro %}


{% macro entry_value(entry) -%}
    substr({{ entry }}, instr({{ entry }}, chr(31)) + 1)
{%- endmacro %}


{# True also where there are no entries to compare with. #}
{% macro shares_entry(entries, entry) -%}
    case when {{ entries }} is null then true else contains(chr(30) || {{ entries }} || chr(30), concat(chr(30), {{ entry }}, chr(30))) end
{%- endmacro %}


{# In a select list, a row for each entry. #}
{% macro each_entry(entries) %}
    {{ return(adapter.dispatch('each_entry', 'mirror_judge')(entries)) }}
{% endmacro %}

{% macro default__each_entry(entries) -%}
    unnest(string_to_array({{ entries }}, chr(30)))
{%- endmacro %}

{% macro spark__each_entry(entries) -%}
    explode(split({{ entries }}, chr(30)))
{%- endmacro %}


{% macro distinct_entries(entries) %}
    {{ return(adapter.dispatch('distinct_entries', 'mirror_judge')(entries)) }}
{% endmacro %}

{% macro default__distinct_entries(entries) -%}
    array_to_string(list_sort(list_distinct(string_to_array({{ entries }}, chr(30)))), chr(30))
{%- endmacro %}

{% macro spark__distinct_entries(entries) -%}
    array_join(array_sort(array_distinct(split({{ entries }}, chr(30)))), chr(30))
{%- endmacro %}
