-- Rows that cost no verdict, and so would go unnoticed.
{{ config(severity='warn') }}

{% set failures %}
    select
        input_name,
        {{ accounting_message() }} || ' The value is left out: mend it, or map the column with '
        || input_name || '_columns.' as message
    from (
        select
            *,
            max(status = 'used') over (partition by input_name) as is_input_used,
            max(input_name = 'judge_log') over () as has_calls
        from {{ ref('judge_row_accounting') }}
    ) as accounting
    where
        (status = 'used' and reason is not null)
        or status in ('conflict', 'ambiguous')
        or (status = 'duplicate' and reason like '%more than one verdict')
        or (status = 'unmatched' and has_calls and not is_input_used)
{% endset %}
{{ explained_test(failures) }}
