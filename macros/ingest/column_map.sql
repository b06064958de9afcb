{# A column's name as we match it: 'Pair ID ' is pair_id. #}
{% macro plain_name(name) %}
    {% set plain = name | string | trim | lower | replace(' ', '_') | replace('-', '_') | replace('"', '') %}
    {{ return({'order': 'presentation_order', 'probability_b': 'probability_B'}.get(plain, plain)) }}
{% endmacro %}


{# The entries of <input>_columns that give our columns. Those under `also` replace the others, so that one choice can set several. #}
{% macro map_entries(input_name) %}
    {% set given = var(input_name ~ '_columns', none) %}
    {% set given = given if given is mapping else {} %}
    {% if given.get('also', {}) is not mapping %}
        {% do mirror_judge.check_choices_are_made() %}
        {% do mirror_judge.refuse_value(input_name ~ '_columns.also', given.also, 'more entries of the map, such as {order: shown}') %}
    {% endif %}
    {% set entries = {} %}
    {% for key, value in given.items() | list + given.get('also', {}).items() | list if key not in ['also', 'rows'] %}
        {% do entries.update({key: value}) %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}


{# The checked <input>_columns var, as a map for each row that a line gives: our names to SQL, and the `columns` that it unpivots. #}
{% macro column_maps(input_name) %}
    {% set var_name = input_name ~ '_columns' %}
    {% set given = var(var_name, none) %}
    {% if given is not none and given is not mapping %}
        {% do mirror_judge.refuse_value(var_name, given, 'a mapping from our names to your columns, such as {pair_id: request_id}') %}
    {% elif given and var(input_name, none) is none %}
        {% do mirror_judge.stop(var_name ~ ' is set, but ' ~ input_name ~ ' is not. Set ' ~ input_name ~ ' too.') %}
    {% endif %}

    {% set shared, wide = {}, {} %}
    {% for key, value in mirror_judge.map_entries(input_name).items() %}
        {% set name, label = mirror_judge.our_column(input_name, key), var_name ~ '.' ~ key %}
        {% if value is not mapping %}
            {% do shared.update({name: mirror_judge.map_expression(label, value)}) %}
        {% elif 'by' not in value %}
            {% do shared.update({name: mirror_judge.map_recipe(label, name, value)}) %}
        {% else %}
            {% set by = [] %}
            {% for by_key in (value.by if mirror_judge.is_list(value.by) and value.by else [value.by]) %}
                {% do by.append(mirror_judge.our_column(input_name, by_key)) %}
            {% endfor %}
            {% for by_values, column in mirror_judge.wide_cells(label ~ '.columns', value.get('columns'), by | length) %}
                {% set row = wide.setdefault((by | join(' '), tojson(by_values)), {'columns': [], 'expressions': {}}) %}
                {% for by_key, by_value in zip(by, by_values) %}
                    {% do row.expressions.update({by_key: mirror_judge.quote_text(by_value)}) %}
                {% endfor %}
                {% do row.columns.append(column | lower) %}
                {% do row.expressions.update({name: mirror_judge.map_recipe(label, name, dict(value, column=column))}) %}
                {% if name in ['human_choice', 'human_score'] %}
                    {% set cell = 'trim(cast(' ~ mirror_judge.quote_name(column | lower) ~ ' as ' ~ mirror_judge.string_type() ~ '))' %}
                    {% do row.expressions.update({'skip_reason': "case when coalesce(" ~ cell ~ ", '') = '' then 'the cell is empty' end"}) %}
                {% endif %}
            {% endfor %}
        {% endif %}
    {% endfor %}
    {% if wide | map('first') | unique | list | length > 1 %}
        {% do mirror_judge.stop(var_name ~ ' spreads its columns by more than one key. Give each the same `by`.') %}
    {% endif %}

    {% set maps = [] %}
    {% for row in wide.values() %}
        {% do maps.append({'columns': row.columns, 'expressions': dict(shared, **row.expressions)}) %}
    {% endfor %}
    {{ return(maps or [{'columns': [], 'expressions': shared}]) }}
{% endmacro %}


{% macro our_column(input_name, key) %}
    {% set ours = mirror_judge.inputs()[input_name].columns %}
    {% if mirror_judge.plain_name(key) not in ours %}
        {% do mirror_judge.stop(input_name ~ '_columns has the key ' ~ key ~ ', which is no column of ' ~ input_name
            ~ '. Our name goes on the left, and yours on the right. Ours are: ' ~ ours | join(', ') ~ '.') %}
    {% endif %}
    {{ return(mirror_judge.plain_name(key)) }}
{% endmacro %}


{% macro map_expression(label, expression) %}
    {% if expression == '' or not (expression is none or expression is string or expression is number) %}
        {% do mirror_judge.refuse_value(label, expression | string, 'a column name, SQL, {text: a fixed text}, or {by: criterion, columns: [...]} for a wide file') %}
    {% elif modules.re.fullmatch('\\d+(-\\d+)+', expression | string) %}
        {% do mirror_judge.refuse_value(label, expression, '"\'' ~ expression ~ '\'" for a fixed text, as this would subtract') %}
    {% endif %}
    {{ return('null' if expression is none else render(expression | string) | trim) }}
{% endmacro %}


{# Every name that the column map may read. #}
{% macro mapped_names(input_name) %}
    {% set names = (mirror_judge.setting('judge_segments') + mirror_judge.setting('judge_pass_through')) | map('lower') | list %}
    {% for map in mirror_judge.column_maps(input_name) %}
        {% for expression in map.expressions.values() %}
            {% do names.extend([mirror_judge.plain_name(expression | trim('"'))] + mirror_judge.names_in(expression)) %}
        {% endfor %}
    {% endfor %}
    {% for path in mirror_judge.mapped_paths(input_name) %}
        {% do names.append(modules.re.split('[.\\[]', path | lower)[0]) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# The names that mark a line as the header: ours, and those in the column map. #}
{% macro wanted_names(input_name) %}
    {{ return(['order'] + mirror_judge.inputs()[input_name].columns | list + mirror_judge.mapped_names(input_name)) }}
{% endmacro %}


{# Every word of an expression that could be a column's name. #}
{% macro names_in(expression) %}
    {% set code = modules.re.sub("'[^']*'", '', expression | lower) %}
    {{ return([expression | lower] + modules.re.findall('[^\\W\\d]\\w*', code) + modules.re.findall('["`]([^"`]+)["`]', code)) }}
{% endmacro %}
