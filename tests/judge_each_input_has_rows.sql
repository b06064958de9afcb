{% set failures %}
    select
        input_name,
        input_name || ' is empty. Point it at rows, or unset it.' as message
    from (
        {% for input_name in inputs() %}
            select '{{ input_name }}' as input_name, {{ input_is_set(input_name) }} as is_set
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ) as inputs
    where is_set and input_name not in (select accounting.input_name from {{ ref('judge_row_accounting') }} as accounting)
{% endset %}
{{ explained_test(failures) }}
