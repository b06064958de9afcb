{# The maps that fit a part. A wide file need not have every column that another file has. #}
{% macro maps_for_part(input_name, part, all_names, maps) %}
    {% set fitting = [] %}
    {% for map in maps %}
        {% for name in map.columns if name not in all_names %}
            {% do mirror_judge.stop(input_name ~ '_columns names the column ' ~ name ~ ', which no file has. Use one of: ' ~ all_names | join(', ') ~ '.') %}
        {% endfor %}
        {% do fitting.append(map.expressions) if not map.columns | reject('in', part.types | map('trim') | map('lower') | list) | list %}
    {% endfor %}
    {{ return(fitting or [maps[0].expressions]) }}
{% endmacro %}


{# Columns whose own name the map overrides: one that it renames, and a verdict from which it makes the other kind. #}
{% macro consumed_columns(expressions) %}
    {% set consumed = [] %}
    {% for name, expression in expressions.items() %}
        {% if name in ['judge_choice', 'winner'] %}
            {% do consumed.extend(mirror_judge.names_in(expression) | select('in', ['judge_choice', 'winner'])) %}
        {% endif %}
        {# A group or an id is often a copy of another column. #}
        {% if name not in ['experiment_id', 'segment', 'prompt_id', 'content_id', 'pair_id', 'item_id', 'judgment_id', 'served_model_id'] %}
            {% do consumed.append(mirror_judge.plain_name(expression | trim('"'))) %}
        {% endif %}
    {% endfor %}
    {{ return(consumed | reject('in', ['pair_id', 'item_id', 'filename']) | list) }}
{% endmacro %}


{#
    A query over one part that gives those of our columns that it has, untyped.
    `all_names` are the columns of every part, so that the map may use one that some files lack.
#}
{% macro mapped_part(input_name, part, all_names, expressions, placed=[], own=[], carried=[]) %}
    {% set ours = mirror_judge.inputs()[input_name].columns %}
    {% set theirs, selected, applied = {}, {}, {} %}
    {% for column in part.types %}
        {% do theirs.update({column | trim | lower: mirror_judge.quote_name(column)}) %}
    {% endfor %}
    {# A file with none of an expression's columns is not what the map describes, and keeps its own column. #}
    {% for name, expression in expressions.items() %}
        {% set read = mirror_judge.names_in(expression) | select('in', all_names) | list %}
        {% do applied.update({name: expression}) if not read or read | select('in', theirs) | list %}
    {% endfor %}

    {% set consumed = mirror_judge.consumed_columns(applied) %}
    {% for column in part.types %}
        {% set name = mirror_judge.plain_name(column) %}
        {% if name in ours and name not in applied and name not in consumed %}
            {% if name in selected %}
                {% do mirror_judge.refuse_twin_columns(input_name, part.label, name) %}
            {% endif %}
            {% do selected.update({name: mirror_judge.quote_name(column | trim | lower)}) %}
        {% endif %}
    {% endfor %}
    {% for name, expression in applied.items() %}
        {% if expression | lower in theirs %}
            {% do selected.update({name: mirror_judge.quote_name(expression | lower)}) %}
        {% elif modules.re.fullmatch('(?i)(?!(true|false|null|current_\\w+)$)[^\\W\\d]\\w*', expression) %}
            {% do mirror_judge.stop(input_name ~ '_columns maps ' ~ name ~ ' to ' ~ expression ~ ', but ' ~ part.label
                ~ ' has no such column. Use one of: ' ~ theirs | join(', ') ~ '. For a fixed text, write "\'' ~ expression ~ '\'".') %}
        {% else %}
            {% do selected.update({name: '(' ~ mirror_judge.with_typed_line_number(expression, part, all_names) ~ ')'}) %}
        {% endif %}
    {% endfor %}
    {% for name, wanted in dict(mirror_judge.segment_columns(), **mirror_judge.carried_columns()).items() if name in ours or name in carried %}
        {% for column in theirs if mirror_judge.plain_name(column) == mirror_judge.plain_name(wanted) %}
            {% do selected.update({name: mirror_judge.quote_name(column)}) %}
        {% endfor %}
    {% endfor %}
    {% for name, others in mirror_judge.other_names(input_name).items() if name in ours %}
        {% for other in others if other in theirs and other not in consumed %}
            {% do selected.setdefault(name, mirror_judge.quote_name(other)) %}
        {% endfor %}
    {% endfor %}
    {% do mirror_judge.check_needed_columns(input_name, part, selected) %}
    {% for wanted in placed %}
        {% do selected.update({'judge_placed_' ~ loop.index: mirror_judge.placed_column(input_name, wanted, all_names, selected)}) %}
    {% endfor %}
    {% for name in own %}
        {% do selected.update({'judge_own_' ~ loop.index: mirror_judge.quote_name(name)}) %}
    {% endfor %}

    select {% for name, expression in selected.items() %}{{ expression }} as {{ name }}{{ ', ' if not loop.last }}{% endfor %}
    from (
        select {% for name in all_names %}{{ theirs.get(name) or mirror_judge.no_text() }} as {{ mirror_judge.quote_name(name) }}{{ ', ' if not loop.last }}{% endfor %}
        from {{ part.relation }}
        {{ mirror_judge.skip_empty_rows(part) }}
    ) as their_rows
{% endmacro %}


{# line_number is text wherever text will do, as in lpad(line_number, 4, '0'), and else a number, as in line_number // 2. #}
{% macro with_typed_line_number(expression, part, all_names) %}
    {% if 'line_number' not in mirror_judge.names_in(expression) or 'line_number' not in part.types %}
        {{ return(expression) }}
    {% endif %}
    {% set columns = [] %}
    {% for name in all_names if name not in part.types | map('lower') %}
        {% do columns.append(', cast(null as string) as ' ~ mirror_judge.quote_name(name)) %}
    {% endfor %}
    {% if mirror_judge.query_binds('select (' ~ expression ~ ') from (select *' ~ columns | join ~ ' from ' ~ part.relation ~ ')') %}
        {{ return(expression) }}
    {% endif %}
    {% set pieces = [] %}
    {% for piece in modules.re.split('(\'[^\']*\'|"[^"]*"|[\\w.]+)', expression) %}
        {% do pieces.append('cast(line_number as bigint)' if piece | lower | trim('"') == 'line_number' else piece) %}
    {% endfor %}
    {{ return(pieces | join) }}
{% endmacro %}


{% macro placed_column(input_name, wanted, all_names, selected) %}
    {% set plain = mirror_judge.plain_name(wanted) %}
    {% for name in all_names if mirror_judge.plain_name(name) == plain and plain not in selected %}
        {{ return(mirror_judge.quote_name(name)) }}
    {% endfor %}
    {% if plain not in selected %}
        {% do mirror_judge.stop('The placeholder {' ~ wanted ~ '} names no column of ' ~ input_name ~ ', which has: ' ~ all_names | join(', ')
            ~ '. Correct it, or double its braces if it is meant as text.') %}
    {% endif %}
    {{ return(selected[plain]) }}
{% endmacro %}


{% macro check_needed_columns(input_name, part, selected) %}
    {% for options in mirror_judge.inputs()[input_name].needs %}
        {% if not mirror_judge.has_all_of_any(selected | list, options) %}
            {% do mirror_judge.suggest_format(input_name, part.label, part.types | list) %}
            {% set wanted = options | map('join', ' with ') | join(' or ') | replace('presentation_order', 'order') %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ part.label ~ ' has no column ' ~ wanted ~ '. It has: ' ~ (part.own_columns or part.types) | join(', ')
                ~ '. Rename a column, or map it, as in ' ~ input_name ~ '_columns: {' ~ wanted.split()[0] ~ ': your_column}.'
                ~ (' To have the map written for you, run mirror-judge init with your files.' if part.files and input_name not in ['judge_prompts', 'judge_topics'] else ''),
                'missing_column', input_name=input_name, columns=(part.own_columns or part.types) | list) %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{% macro refuse_twin_columns(input_name, label, name) %}
    {% do mirror_judge.stop(input_name ~ ': ' ~ label ~ ' has two columns that both read as ' ~ name ~ '. Rename or remove one.') %}
{% endmacro %}


{# Empty rows, and the header where files were joined. The filter reads every column, long texts too, so it is added only where there is a row to skip. #}
{% macro skip_empty_rows(part) %}
    {% set is_empty -%}
        {% for column in part.own_columns -%}
            {% set name = mirror_judge.quote_name(column) -%}
            {% if mirror_judge.type_family(part.types[column]) == 'text' -%}
                ({{ name }} is null or {{ name }} in ('', ' ', '  ', '   '))
            {%- else -%}
                {{ name }} is null
            {%- endif %}{{ ' and ' if not loop.last }}
        {%- endfor %}
        {%- if part.header %} or (true
            {%- for name in part.header if not name.startswith('unnamed_') %}
                and lower(trim({{ mirror_judge.quote_name(name) }}, ' "' || chr(65279))) is not distinct from {{ mirror_judge.quote_text(name) }}
            {%- endfor %}){% endif %}
    {%- endset %}
    {% if is_empty and not part.inner_names and run_query('select 1 from ' ~ part.relation ~ ' where ' ~ is_empty ~ ' limit 1') | length %}
        where not ({{ is_empty }})
    {% endif %}
{% endmacro %}
