{# A column's name as we match it: 'Pair ID ' is pair_id. #}
{% macro plain_name(name) %}
    {% set plain = name | string | trim | lower | replace(' ', '_') | replace('-', '_') %}
    {{ return({'order': 'presentation_order', 'probability_b': 'probability_B'}.get(plain, plain)) }}
{% endmacro %}


{# The checked <input>_columns var: our column names to SQL expressions. #}
{% macro column_map(input_name) %}
    {% set var_name = input_name ~ '_columns' %}
    {% set given = var(var_name, none) %}
    {% if given is none %}
        {{ return({}) }}
    {% elif given is not mapping %}
        {% do mirror_judge.refuse_value(var_name, given, 'a mapping from our names to your columns, such as {pair_id: request_id}') %}
    {% elif given and var(input_name, none) is none %}
        {% do mirror_judge.stop(var_name ~ ' is set, but ' ~ input_name ~ ' is not. Set ' ~ input_name ~ ' too.') %}
    {% endif %}

    {% set ours = mirror_judge.inputs()[input_name].columns %}
    {% set expressions = {} %}
    {% for key, expression in given.items() %}
        {% set name = mirror_judge.plain_name(key) %}
        {% if name not in ours %}
            {% do mirror_judge.stop(var_name ~ ' has the key ' ~ key ~ ', which is no column of ' ~ input_name
                ~ '. Our name goes on the left, and yours on the right. Ours are: ' ~ ours | join(', ') ~ '.') %}
        {% elif expression == '' or not (expression is none or expression is string or expression is number) %}
            {% do mirror_judge.refuse_value(var_name ~ '.' ~ key, expression | string, 'a column name, a SQL expression or a "\'fixed text\'"') %}
        {% endif %}
        {% if modules.re.fullmatch('\\d+(-\\d+)+', expression | string) %}
            {% do mirror_judge.refuse_value(var_name ~ '.' ~ key, expression, '"\'' ~ expression ~ '\'" for a fixed text, as this would subtract') %}
        {% endif %}
        {% do expressions.update({name: 'null' if expression is none else render(expression | string) | trim}) %}
    {% endfor %}
    {{ return(expressions) }}
{% endmacro %}


{# The names that mark a line as the header: ours, and those in the column map. #}
{% macro wanted_names(input_name) %}
    {% set names = ['order'] + mirror_judge.inputs()[input_name].columns | list %}
    {% for expression in mirror_judge.column_map(input_name).values() %}
        {% do names.append(mirror_judge.plain_name(expression | trim('"'))) %}
        {% do names.extend(mirror_judge.names_in(expression)) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# Every word of an expression that could be a column's name. #}
{% macro names_in(expression) %}
    {% set code = modules.re.sub("'[^']*'", '', expression | lower) %}
    {{ return([expression | lower] + modules.re.findall('[^\\W\\d]\\w*', code) + modules.re.findall('["`]([^"`]+)["`]', code)) }}
{% endmacro %}


{#
    A query over one part that gives those of our columns that it has, untyped.
    `all_names` are the columns of every part, so that the map may use one that some files lack.
#}
{% macro mapped_part(input_name, part, all_names, expressions) %}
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

    {% for column in part.types %}
        {% set name = mirror_judge.plain_name(column) %}
        {% if name in ours and name not in applied %}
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
            {% do selected.update({name: '(' ~ expression ~ ')'}) %}
        {% endif %}
    {% endfor %}
    {% do mirror_judge.check_needed_columns(input_name, part, selected) %}

    select {% for name, expression in selected.items() %}{{ expression }} as {{ name }}{{ ', ' if not loop.last }}{% endfor %}
    from (
        select {% for name in all_names %}{{ theirs.get(name, 'cast(null as string)') }} as {{ mirror_judge.quote_name(name) }}{{ ', ' if not loop.last }}{% endfor %}
        from {{ part.relation }}
        {{ mirror_judge.skip_empty_rows(part) }}
    ) as their_rows
{% endmacro %}


{% macro check_needed_columns(input_name, part, selected) %}
    {% for options in mirror_judge.inputs()[input_name].needs %}
        {% if not mirror_judge.has_all_of_any(selected | list, options) %}
            {% do mirror_judge.suggest_format(input_name, part.label, part.types | list) %}
            {% set wanted = options | map('join', ' with ') | join(' or ') | replace('presentation_order', 'order') %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ part.label ~ ' has no column ' ~ wanted ~ '. It has: ' ~ part.types | join(', ')
                ~ '. Rename a column, or map it, as in ' ~ input_name ~ '_columns: {' ~ wanted.split()[0] ~ ': your_column}.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{% macro refuse_twin_columns(input_name, label, name) %}
    {% do mirror_judge.stop(input_name ~ ': ' ~ label ~ ' has two columns that both read as ' ~ name ~ '. Rename or remove one.') %}
{% endmacro %}


{# The filter reads every column, long texts too, so it is added only where there is a row to skip. #}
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
    {%- endset %}
    {% if is_empty and run_query('select 1 from ' ~ part.relation ~ ' where ' ~ is_empty ~ ' limit 1') | length %}
        where not ({{ is_empty }})
    {% endif %}
{% endmacro %}
