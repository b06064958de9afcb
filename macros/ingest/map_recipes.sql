{# The entries of a column map that need no SQL. See docs/recipes.md. #}
{% macro map_recipe(label, name, recipe) %}
    {% set known = ['text', 'column', 'values', 'contains', 'scores', 'by', 'columns'] %}
    {% if recipe | reject('in', known) | list or recipe | select('in', ['text', 'column', 'scores']) | list | length != 1 %}
        {% do mirror_judge.refuse_value(label, recipe, '{text: ...}, {scores: [...]}, {column: ...} or {by: ..., columns: ...}, the last three perhaps with values or contains') %}
    {% elif 'text' in recipe %}
        {{ return(mirror_judge.quote_text(recipe.text)) }}
    {% endif %}
    {% set column = mirror_judge.higher_score(label, name, recipe.scores) if 'scores' in recipe
        else mirror_judge.quote_name(recipe.column | string | trim | lower) %}
    {% if 'values' not in recipe and 'contains' not in recipe %}
        {{ return(column) }}
    {% endif %}

    {% set text = 'trim(cast(' ~ column ~ ' as ' ~ mirror_judge.string_type() ~ '))' %}
    {% set cases = [] %}
    {% for theirs, ours in mirror_judge.checked_mapping(label ~ '.values', recipe.get('values', {}), '{1: A, 2: B}').items() %}
        {% do cases.append('when lower(' ~ mirror_judge.whole_id(text) ~ ') = ' ~ mirror_judge.quote_text(theirs | string | lower) ~ ' then ' ~ mirror_judge.quote_text(ours)) %}
    {% endfor %}
    {% for theirs, ours in mirror_judge.checked_mapping(label ~ '.contains', recipe.get('contains', {}), '{old_first: AB}').items() %}
        {% do cases.append('when ' ~ mirror_judge.has_text(text, mirror_judge.quote_text(theirs)) ~ ' then ' ~ mirror_judge.quote_text(ours)) %}
    {% endfor %}
    {# Any other value passes through, so that a row which is then rejected shows it. #}
    {{ return('case when false then null ' ~ cases | join(' ') ~ ' else ' ~ text ~ ' end') }}
{% endmacro %}


{# A verdict from two scores: two columns, or one that holds a list of two. #}
{% macro higher_score(label, name, columns) %}
    {% set columns = mirror_judge.checked_names(label ~ '.scores', columns) %}
    {% if columns | length not in [1, 2] or name not in ['judge_choice', 'winner', 'human_choice'] %}
        {% do mirror_judge.refuse_value(label, {'scores': columns}, 'two columns of scores, for judge_choice, winner or human_choice') %}
    {% endif %}
    {% set scores = [] %}
    {% for place in [1, 2] %}
        {% set text = 'cast(' ~ mirror_judge.quote_name(columns[[place, columns | length] | min - 1] | lower) ~ ' as ' ~ mirror_judge.string_type() ~ ')' %}
        {% set text = text if columns[1:] else "split_part(translate(" ~ text ~ ", '[]', ''), ',', " ~ place ~ ')' %}
        {# Harnesses write a failed call as -1 or NaN. #}
        {% do scores.append('nullif(' ~ mirror_judge.read_number(text, 'text') | trim ~ ', -1)') %}
    {% endfor %}
    {% set one, other = ['first', 'second'] if name == 'judge_choice' else ['A', 'B'] %}
    {{ return('case sign(' ~ scores | join(' - ') ~ ") when 1 then '" ~ one ~ "' when -1 then '" ~ other ~ "' when 0 then 'tie' else 'error' end") }}
{% endmacro %}


{#
    Each column of a wide file, after its value for each of the `depth` keys in `by`.
    `columns` has a level for each key. The last may be a list, in which a column's name is its value.
#}
{% macro wide_cells(label, columns, depth) %}
    {% if not columns or (depth > 1 and columns is not mapping) %}
        {% do mirror_judge.refuse_value(label, columns or 'missing', 'a level for each key of `by`: {AB: one_column, BA: another}'
            ~ ' or [one, another] for one key, and {old: {tone: old_tone}, new: {tone: new_tone}} for two') %}
    {% endif %}
    {% set cells = [] %}
    {% for value in (columns if columns is mapping else mirror_judge.checked_names(label, columns)) %}
        {% set inner = columns[value] if columns is mapping else value %}
        {% for values, column in (mirror_judge.wide_cells(label, inner, depth - 1) if depth > 1 else [([], mirror_judge.checked_names(label, [inner])[0])]) %}
            {% do cells.append(([value | string] + values, column)) %}
        {% endfor %}
    {% endfor %}
    {{ return(cells) }}
{% endmacro %}


{# For a message: the line of a column map that translates the values of one of our columns, up to its first value. #}
{% macro start_of_renaming(input_name, name) %}
    {% set entry = mirror_judge.map_entries(input_name).get(name) %}
    {% set column = entry.get('column') if entry is mapping else entry %}
    {% set column = column if column is string and modules.re.fullmatch('[\\w. -]+', column) else name %}
    {{ return(input_name ~ '_columns: {' ~ name ~ ': {column: ' ~ column ~ ', values: {') }}
{% endmacro %}


{# SQL that quotes a text for pasting into YAML. #}
{% macro in_yaml(text) -%}
    '"' || replace(replace({{ text }}, chr(92), repeat(chr(92), 2)), '"', chr(92) || '"') || '"'
{%- endmacro %}
