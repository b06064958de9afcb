{% set failures -%}
    with inputs as (
        {{ input_names_query() }}
    )

    select
        input_name,
        input_name || ' is empty. Point it at rows, or unset it.' as message
    from inputs
    where is_set and input_name not in (select accounting.input_name from {{ ref('judge_row_accounting') }} as accounting)
{%- endset %}
{{ explained_test(failures) }}
