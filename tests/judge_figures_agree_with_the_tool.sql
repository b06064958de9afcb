-- A harness's own passes, totals and status against ours.
{{ config(severity='warn') }}

{% set failures %}
    select {{ on_criterion('criterion') }} || model || coalesce(' in ' || nullif(filename, 'unknown'), '') || ': ' || reason as message
    from {{ ref('judge_reconciliation') }}
    where not is_agreed
{% endset %}
{{ explained_test(failures) }}
