{# A map of texts, from arguments that each name a SQL expression. #}
{% macro named() %}
    {{ return(adapter.dispatch('named', 'mirror_judge')(kwargs)) }}
{% endmacro %}

{% macro default__named(texts) -%}
    map({% for name, text in texts.items() %}'{{ name }}', {{ text }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro duckdb__named(texts) -%}
    map(cast({{ texts | list }} as string[]), cast([{{ texts.values() | join(', ') }}] as string[]))
{%- endmacro %}


{# A relation of one row, whose column `templates` maps each code of `messages` to its template. #}
{% macro all_templates(messages) -%}
    (select {{ adapter.dispatch('template_map', 'mirror_judge')() }} as templates from {{ messages }}) as all_templates
{%- endmacro %}

{% macro default__template_map() -%}
    map_from_entries(collect_list(struct(code, template)))
{%- endmacro %}

{% macro duckdb__template_map() -%}
    map(list(code), list(template))
{%- endmacro %}


{#
    The sentences for `codes`, which have spaces between them, filled in from the map `arguments`. It needs all_templates.
    Only the template is taken apart, so users' text is never read as one.
#}
{% macro sentences(codes, arguments='arguments') %}
    {{ return(adapter.dispatch('sentences', 'mirror_judge')(codes, arguments)) }}
{% endmacro %}

{% macro default__sentences(codes, arguments) -%}
    nullif(array_join(transform(split({{ codes }}, ' '), one_code -> aggregate(
        transform(split(try_element_at(templates, one_code), '[<>]'), (piece, turn) -> if(turn % 2 = 1, try_element_at({{ arguments }}, piece), piece)),
        '', (so_far, piece) -> concat(so_far, piece)
    )), ' '), '')
{%- endmacro %}

{% macro duckdb__sentences(codes, arguments) -%}
    nullif(array_to_string(list_transform(string_split({{ codes }}, ' '), lambda one_code: list_reduce(
        list_transform(string_split(replace(templates[one_code], '>', '<'), '<'), lambda piece, turn: if(turn % 2 = 0, {{ arguments }}[piece], piece)),
        lambda so_far, piece: so_far || piece
    )), ' '), '')
{%- endmacro %}
