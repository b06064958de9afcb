{# Below this many scored prompts a result names no winner, either as a decision or against one. #}
{% macro min_prompts() %}
    {{ return(30) }}
{% endmacro %}
