-- The grain of judge_calls, and of each side input: no join added a row or lost one.
-- The linter misreads the depth of a loop within a set block.
-- noqa: disable=LT02
{% set failures -%}
    with staged as (
        {% for input_name in staged_inputs() %}
            select
                '{{ input_name }}' as input_name,
                count(*) as row_count
            from {{ ref(input_name | replace('judge_', 'stg_judge__')) }}
            where {{ 'not is_copy' if input_name == 'judge_items' else 'true' }}
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    counted as (
        select
            input_name,
            sum(row_count) as row_count
        from {{ ref('judge_row_accounting') }}
        where coalesce(reason, '') <> {{ message('row.before_since') }}
        group by input_name
    )

    select
        staged.input_name,
        'The marts count other rows of ' || staged.input_name || ' than it has. Please report this.' as message
    from staged
    left join counted on staged.input_name = counted.input_name
    where staged.row_count <> coalesce(counted.row_count, 0)
{%- endset %}
{{ explained_test(failures) }}
