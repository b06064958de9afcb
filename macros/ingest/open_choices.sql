{# mirror-judge init writes CHOOSE where a guess could invert a result. #}
{% macro check_choices_are_made() %}
    {% set open = [] %}
    {% for name in mirror_judge.settings() %}
        {% do open.extend(mirror_judge.open_choices(name, var(name, none))) %}
    {% endfor %}
    {% for input_name in mirror_judge.inputs() %}
        {% for name in [input_name ~ '_columns', input_name ~ '_format'] %}
            {% do open.extend(mirror_judge.open_choices(name, var(name, none))) %}
        {% endfor %}
    {% endfor %}
    {% if open %}
        {% do mirror_judge.stop('A choice is still open, and a guess could invert the result: ' ~ open | join(', ')
            ~ '. In mirror_judge.yml, replace CHOOSE with one of the values in the comment above it.', 'open_choice', settings=open) %}
    {% endif %}
{% endmacro %}


{% macro open_choices(label, value) %}
    {% set open = [label] if value == 'CHOOSE' else [] %}
    {% for key, inner in (value.items() if value is mapping else []) %}
        {% do open.extend(mirror_judge.open_choices(label ~ '.' ~ key, inner)) %}
    {% endfor %}
    {{ return(open) }}
{% endmacro %}
