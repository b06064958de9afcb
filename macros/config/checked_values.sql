{# Each checked_<kind> macro returns the value in its usable form, or stops the build. #}

{% macro refuse_value(name, value, wanted) %}
    {% do mirror_judge.stop(name ~ ' is ' ~ tojson(value, value | string) ~ '. Set it to ' ~ wanted ~ '.') %}
{% endmacro %}


{% macro checked_word(name, value, spec) %}
    {% set word = value | string | trim | lower %}
    {% if word not in spec.words %}
        {% do mirror_judge.refuse_value(name, value, spec.words | join(' or ')) %}
    {% endif %}
    {{ return(word) }}
{% endmacro %}


{% macro checked_number(name, value, spec) %}
    {# Through text, because env_var() gives text and true is no number. #}
    {% set number = value | string | float(none) %}
    {% if number is none or not spec.min <= number <= spec.max %}
        {% do mirror_judge.refuse_value(name, value, 'a number from ' ~ spec.min ~ ' to ' ~ spec.max) %}
    {% endif %}
    {{ return(number) }}
{% endmacro %}
