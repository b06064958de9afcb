{#
    A query that gives every column of an input under our name and type, null where absent.
    `unreadable` lists the columns of a row that could not be read, and `unreadable_value` shows the first.
    `may_hide_empty_responses` marks a CSV file with columns for them, which cannot tell an empty text from none.
    Each response has its final answer beside it. The user's own columns in `placed` come as the texts judge_placed_1 and so on.
#}
{% macro read_input(input_name, placed=[]) %}
    {{ return(mirror_judge.typed_input(input_name, placed).sql) }}
{% endmacro %}


{# The same as the models see it: from judge_since on, with the carried columns, and with the other own columns as own values. #}
{% macro staged_input(input_name, placed=[]) %}
    {% set has_own = 'segment' in mirror_judge.inputs()[input_name].columns %}
    {% set typed = mirror_judge.typed_input(input_name, placed, has_own) %}
    {% set sql = mirror_judge.rows_since(input_name, typed.sql) if mirror_judge.setting('judge_since') and input_name != 'judge_prompts' else typed.sql %}
    {{ return(mirror_judge.with_own_values(input_name, sql, typed.own) if has_own else sql) }}
{% endmacro %}


{% macro typed_input(input_name, placed, has_own=false) %}
    {% set carried = mirror_judge.carried_types(input_name) if has_own else {} %}
    {% set source = mirror_judge.input_source(input_name) %}
    {% do mirror_judge.check_only_the_demo_is_replaced() if execute and mirror_judge.is_demo() %}
    {% set reader = mirror_judge.input_reader(input_name) %}
    {% set maps = mirror_judge.column_maps(input_name) %}
    {% set parts = mirror_judge.with_nested_fields(input_name, mirror_judge.input_parts(input_name, source, reader)) if execute else [] %}

    {% set all_names = [] %}
    {% for part in parts %}
        {% do all_names.extend(part.types | map('trim') | map('lower') | reject('in', all_names) | unique | list) %}
    {% endfor %}
    {% set own = mirror_judge.own_columns(input_name, parts, maps) if has_own else [] %}
    {% set queries = [] %}
    {% for part in parts %}
        {% for expressions in mirror_judge.maps_for_part(input_name, part, all_names, maps) %}
            {% set mapped = mirror_judge.mapped_part(input_name, part, all_names, expressions, placed, own, carried) %}
            {% do queries.append(mirror_judge.typed_part(input_name, mapped, mirror_judge.describe_query(mapped), part, carried)) %}
        {% endfor %}
    {% endfor %}
    {% set sql = queries | join('\nunion all\n') or mirror_judge.typed_part(input_name, 'select 1 as no_row', {}, {}, carried) ~ ' where false' %}
    {% do mirror_judge.check_something_to_build(input_name, source, sql) %}
    {{ return({'sql': sql ~ mirror_judge.worked_out_once(), 'own': own}) }}
{% endmacro %}


{% macro typed_part(input_name, mapped, types, part={}, carried={}) %}
    {% set checks, has_decimal_comma = [], part.get('has_decimal_comma', false) %}
    {% set kinds, own_types = mirror_judge.value_kinds(), {'string': mirror_judge.string_type(), 'double': mirror_judge.double_type()} %}
    select
        {{ ('header' in part and ('response' in types or ('response_a' in types and 'response_b' in types))) | lower }} as may_hide_empty_responses,
        {%- for name, kind in mirror_judge.inputs()[input_name].columns.items() %}
            {%- set about = kinds[kind] %}
            {%- set grade = mirror_judge.read_grade(name, types) | trim if kind == 'score' and name in types %}
            {%- if name in types %}
                {%- set family = mirror_judge.type_family(types[name]) %}
                {%- set value = mirror_judge['read_' ~ kind]('mapped.' ~ name, family, has_decimal_comma) | trim %}
                {%- set value = 'coalesce(' ~ grade ~ ', ' ~ value ~ ')' if grade else value %}
                {%- do checks.append((name, value)) if about.wanted %}
                {{ mirror_judge.bytewise(value) if about.type == 'string' and kind not in ['text', 'response'] else value }} as {{ name }},
            {%- else %}
                cast(null as {{ own_types.get(about.type, about.type) }}) as {{ name }},
            {%- endif %}
            {%- if kind == 'response' %}
                {{ mirror_judge.final_answer(mirror_judge.read_text('mapped.' ~ name, mirror_judge.type_family(types[name]))) if name in types else mirror_judge.no_text() }}
                    as {{ name | replace('response', 'answer') }},
            {%- elif kind == 'score' %}
                case when {{ grade or 'null' }} is not null then 'grade'
                    else {{ mirror_judge.read_score_word('mapped.' ~ name, mirror_judge.type_family(types[name])) | trim if name in types else mirror_judge.no_text() }}
                end as {{ name }}_word,
            {%- endif %}
        {%- endfor %}
        {%- for name in types if name.startswith('judge_placed_') %}
            {{ mirror_judge.read_text('mapped.' ~ name, mirror_judge.type_family(types[name])) }} as {{ name }},
        {%- endfor %}
        {%- for name in types if name.startswith('judge_own_') %}
            {{ mirror_judge.read_name('mapped.' ~ name, mirror_judge.type_family(types[name])) }} as {{ name }},
        {%- endfor %}
        {%- for name, type in carried.items() %}
            {%- set value = 'null' if name not in types else 'mapped.' ~ name if type != 'string' else mirror_judge.read_text('mapped.' ~ name, mirror_judge.type_family(types[name])) %}
            {{ mirror_judge.bytewise('cast(' ~ value ~ ' as ' ~ mirror_judge.string_type() ~ ')') if type == 'string' else 'cast(' ~ value ~ ' as ' ~ type ~ ')' }} as {{ name }},
        {%- endfor %}
        {%- set names, examples = [], [] %}
        {%- for name, value in checks %}
            {%- set written = 'cast(mapped.' ~ name ~ ' as ' ~ mirror_judge.string_type() ~ ')' %}
            {%- set is_unreadable = 'case when mapped.' ~ name ~ ' is null or ' ~ value ~ ' is not null then false else not '
                ~ mirror_judge.is_missing_word('lower(' ~ mirror_judge.trim_spaces(written) ~ ')') ~ ' end' %}
            {%- do names.append('case when ' ~ is_unreadable ~ " then '" ~ name ~ "' end") %}
            {%- do examples.append('case when ' ~ is_unreadable ~ ' then left(' ~ written ~ ', 100) end') %}
        {%- endfor %}
        nullif(concat_ws(', ', {{ (names + [mirror_judge.no_text()]) | join(', ') }}), '') as unreadable,
        {{ mirror_judge.bytewise('coalesce(' ~ (examples + [mirror_judge.no_text()]) | join(', ') ~ ')') }} as unreadable_value
    from ({{ mapped | trim }}) as mapped
{% endmacro %}


{# That list of columns in words. #}
{% macro unreadable_reason(input_name, unreadable) -%}
    {%- set kinds = mirror_judge.value_kinds() -%}
    case when {{ unreadable }} is not null then concat_ws('; '
        {%- for name, kind in mirror_judge.inputs()[input_name].columns.items() if kinds[kind].wanted %},
        case when {{ mirror_judge.lists(unreadable, "'" ~ name ~ "'") }} then '{{ name }} is not {{ kinds[kind].wanted }}' end
        {%- endfor %}
    ) end
{%- endmacro %}


{# An empty log stops the build, unless another input gives it work. A data test covers the other cases. #}
{% macro check_something_to_build(input_name, source, sql) %}
    {# Reading a var may call ref(), which dbt must also see while it parses: execute comes last. #}
    {% if input_name == 'judge_log' and not (mirror_judge.input_is_set('judge_pairs') or mirror_judge.input_is_set('judge_score_log') or mirror_judge.input_is_set('judge_items')) and execute %}
        {% if not source %}
            {% do mirror_judge.stop('No log is set. Set the var judge_log to a path, a glob, a source() or a ref().') %}
        {% elif not run_query('select 1 from (' ~ sql ~ ') as log_rows limit 1') | length %}
            {% do mirror_judge.stop('judge_log is empty: ' ~ (source.relation or source.paths | join(', '))
                ~ ' has no rows. Point it at a log with at least one judge call.') %}
        {% endif %}
    {% endif %}
{% endmacro %}
