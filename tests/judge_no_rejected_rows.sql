{% set failures %}
    select
        input_name,
        {{ accounting_message('input_name', 'row_count', 'status', 'reason', 'example_value') }}
        || ' Fix the rows, or raise judge_max_rejected_share.'
        || ' judge_row_accounting counts them, and judge_calls shows those of the log.' as message
    from (
        select
            *,
            sum(case when status = 'rejected' then row_count else 0 end) over (partition by input_name)
            / sum(row_count) over (partition by input_name) as rejected_share
        from {{ ref('judge_row_accounting') }}
    ) as shares
    where status = 'rejected' and rejected_share > {{ number_setting('judge_max_rejected_share') }}
{% endset %}
{{ explained_test(failures) }}
