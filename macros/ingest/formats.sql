{#
    A reader is a macro judge_reader_<format>, here or in the root project. It returns:
    needs    lists of fields; a file with all of any one list is of this format
    marks    if those are common names, the fields that a file must have too before we suggest the format
    fields   the fields to read, with their DuckDB types
    queries  for each input that it serves, SQL over `records` that gives our columns and `extra`
    and, if the format fixes one, score_range. A file that names no format is taken as its usual_input, if it has one.
    `records` also has filename and run_name, and under
    reads_other_fields a map of the file's other fields as text, other_fields.
    Under compares_files, `records` holds all JSON files at once, whatever fields each has.
    stand_ins maps the field of a file that the tool leaves in place of its results to what the user is told.
#}
{% macro readers() %}
    {% set found = {} %}
    {% for package in [mirror_judge, context.get(project_name, {})] %}
        {% for name in package if name.startswith('judge_reader_') %}
            {% do found.update({name[13:]: package[name]}) %}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# The reader that <input>_format names, or none. #}
{% macro input_reader(input_name) %}
    {% set var_name = input_name ~ '_format' %}
    {% if var(var_name, none) is none %}
        {{ return(none) }}
    {% endif %}
    {% set readers = mirror_judge.readers() %}
    {% set name = mirror_judge.checked_word(var_name, var(var_name), {'words': readers | sort}) %}
    {% set reader = dict(readers[name](), name=name) %}
    {% if input_name not in reader.queries %}
        {% do mirror_judge.stop(var_name ~ ' is ' ~ name ~ ', which is a format of ' ~ reader.queries | join(' and ')
            ~ '. Give the file as that input.') %}
    {% elif var(input_name, none) is none %}
        {% do mirror_judge.stop(var_name ~ ' is set, but ' ~ input_name ~ ' is not. Set ' ~ input_name ~ ' too.') %}
    {% endif %}
    {{ return(reader) }}
{% endmacro %}


{% macro has_all_of_any(names, lists) %}
    {% for needed in lists if not needed | map('lower') | reject('in', names | map('trim') | map('lower') | list) | list %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{# Stops if these fields are those of a known format. #}
{% macro suggest_format(input_name, label, names) %}
    {% for make_reader in mirror_judge.readers().values() %}
        {% set reader = make_reader() %}
        {% for field, message in reader.get('stand_ins', {}).items() if field in names and not mirror_judge.has_all_of_any(names, reader.needs) %}
            {% do mirror_judge.stop(input_name ~ ': ' ~ label ~ ' ' ~ message) %}
        {% endfor %}
    {% endfor %}
    {% set fitting = {} %}
    {# No harness logs an order, and a reader would ignore it. #}
    {% set has_order = mirror_judge.has_all_of_any(names, [['order'], ['presentation_order']]) %}
    {% for name, make_reader in mirror_judge.readers().items() if not has_order %}
        {% set reader = make_reader() %}
        {% if mirror_judge.has_all_of_any(names, reader.needs) and mirror_judge.has_all_of_any(names, [reader.get('marks', [])]) %}
            {% do fitting.update({name: reader.get('usual_input', input_name if input_name in reader.queries else reader.queries | first)}) %}
        {% endif %}
    {% endfor %}
    {% for name, served in fitting.items() %}
        {% do mirror_judge.stop(input_name ~ ': ' ~ label ~ ' looks like the format ' ~ fitting | join(' or ') ~ '. '
            ~ ('Give it as ' ~ served ~ ', and set ' if served != input_name else 'Set ')
            ~ served ~ '_format to ' ~ name ~ ' (--format ' ~ name ~ ').', 'known_format', input_name=input_name, formats=fitting) %}
    {% endfor %}
{% endmacro %}


{% macro check_format(input_name, reader, label, names) %}
    {% if not mirror_judge.has_all_of_any(names, reader.needs) %}
        {% do mirror_judge.suggest_format(input_name, label, names) %}
        {% do mirror_judge.stop(input_name ~ ': ' ~ label ~ ' is not in the format ' ~ reader.name ~ ', which has the fields '
            ~ reader.needs[0] | join(', ') ~ '. It has: ' ~ names | join(', ') ~ '. Correct ' ~ input_name ~ '_format, or unset it.') %}
    {% endif %}
{% endmacro %}
