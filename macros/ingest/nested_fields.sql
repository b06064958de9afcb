{# The entries of a column map that could be a path, such as result.verdict or games[1].score. #}
{% macro mapped_paths(input_name) %}
    {% set names = [] %}
    {% for entry in mirror_judge.map_entries(input_name).values() %}
        {% do names.extend(mirror_judge.leaves([entry.get('column'), entry.get('columns'), entry.get('scores')]) if entry is mapping else [entry]) %}
        {# SQL names a path in double quotes. #}
        {% do names.extend(modules.re.findall('"([^"]+)"', entry)) if entry is string %}
    {% endfor %}
    {% set paths = [] %}
    {% for name in names if name is string and modules.re.search('[.\\[]', name) %}
        {% do paths.append(name | trim) %}
    {% endfor %}
    {{ return(paths | unique | list) }}
{% endmacro %}


{% macro leaves(value) %}
    {% set found = [] %}
    {% for inner in (value.values() if value is mapping else value) %}
        {% do found.extend(mirror_judge.leaves(inner) if inner is mapping or mirror_judge.is_list(inner) else [inner]) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# Gives the parts a column for each path that one of them has, so that a map treats it as any other column. #}
{% macro with_nested_fields(input_name, parts) %}
    {% for path in mirror_judge.mapped_paths(input_name) %}
        {% set holders = [] %}
        {% for part in parts if path | lower not in part.types | map('trim') | map('lower') and mirror_judge.first_step(path, part.types) %}
            {% do holders.append((part, mirror_judge.nested_field(part, path))) %}
        {% endfor %}
        {% if holders | selectattr(1) | list %}
            {% for part, field in holders %}
                {% set relation = '(select *, ' ~ (field or mirror_judge.no_text()) ~ ' as ' ~ mirror_judge.quote_name(path | lower) ~ ' from ' ~ part.relation ~ ') as with_field' %}
                {% do part.update({'relation': relation, 'types': mirror_judge.describe_query('select * from ' ~ relation)}) %}
            {% endfor %}
        {% elif holders and modules.re.fullmatch('\\w+([.]\\w+|\\[\\d+\\])+', path) %}
            {% do mirror_judge.stop(input_name ~ '_columns names ' ~ path ~ ', but no row of ' ~ holders[0][0].label
                ~ ' has that field. Check its spelling and letter case. The first item of a list is [1].') %}
        {% endif %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}


{# The longest of the names with which the path begins, since a name may hold a dot itself. #}
{% macro first_step(path, names) %}
    {% set fitting = [] %}
    {% for name in names if (path | lower ~ '.').startswith((name | lower ~ '.', name | lower ~ '[')) %}
        {% do fitting.append((name | length, name)) %}
    {% endfor %}
    {{ return((fitting | max)[1] if fitting else none) }}
{% endmacro %}
