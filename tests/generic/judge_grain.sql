{# No two rows of a mart share these columns. #}
{% test judge_grain(model, columns) %}
    {{ mirror_judge.skip_no_mart() }}
    select {{ columns | join(', ') }}
    from {{ model }}
    group by {{ columns | join(', ') }}
    having count(*) > 1
{% endtest %}
