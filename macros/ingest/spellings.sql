{# Each macro takes a trimmed, lower-case word, and gives null for a word that it does not know. #}

{% macro order_of(word) -%}
    case
        when {{ word }} in ('ab', 'a/b', 'a-b', 'a_b', 'a,b', 'a b', 'a / b', 'a - b', 'a, b', 'a_first') then 'AB'
        when {{ word }} in ('ba', 'b/a', 'b-a', 'b_a', 'b,a', 'b a', 'b / a', 'b - a', 'b, a', 'b_first') then 'BA'
    end
{%- endmacro %}


{% macro slot_of(word, has_letters=false) -%}
    case
        when {{ word }} in ('first', 'left', '1st', '1', '1.0'{{ ", 'a'" if has_letters }}) then 'first'
        when {{ word }} in ('second', 'right', '2nd', '2', '2.0'{{ ", 'b'" if has_letters }}) then 'second'
        when {{ word }} in ('tie', 'draw'{{ ", 'c'" if has_letters }}) then 'tie'
    end
{%- endmacro %}


{% macro side_of(word) -%}
    case
        when {{ word }} in ('a', 'model_a') then 'A'
        when {{ word }} in ('b', 'model_b') then 'B'
        when {{ word }} in ('tie', 'draw') then 'tie'
    end
{%- endmacro %}


{# The side whose model has this name. #}
{% macro side_of_name(word, model_a, model_b) -%}
    case
        when {{ word }} is null or {{ mirror_judge.lower_case(model_a) }} = {{ mirror_judge.lower_case(model_b) }} then null
        when {{ word }} = {{ mirror_judge.lower_case(model_a) }} then 'A'
        when {{ word }} = {{ mirror_judge.lower_case(model_b) }} then 'B'
    end
{%- endmacro %}


{% macro score_of_word(word) -%}
    case
        when {{ word }} in ('true', 'yes', 'pass', 'passed', 'correct', 'relevant', 'faithful', 'grounded') then 1e0
        when {{ word }} in ('false', 'no', 'fail', 'failed', 'incorrect', 'irrelevant', 'unfaithful', 'ungrounded') then 0e0
        when {{ word }} in ({% for good in ['correct', 'relevant', 'faithful', 'grounded'] %}'not_{{ good }}', 'not {{ good }}'{{ ', ' if not loop.last }}{% endfor %}) then 0e0
    end
{%- endmacro %}


{# Of those words, the ones that say good or bad by themselves. #}
{% macro is_grade_word(word) -%}
    {{ word }} not in ('true', 'yes', 'false', 'no')
{%- endmacro %}
