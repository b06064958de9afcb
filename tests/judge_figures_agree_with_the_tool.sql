-- A harness's own passes, totals and status against ours.
{{ config(severity='warn', enabled=not setting('judge_core_only')) }}

{% set failures %}
    select
        experiment_id,
        {{ on_criterion('criterion') }} || model || coalesce(' in ' || nullif(filename, 'unknown'), '') || ': ' || reason as message
    from {{ ref('judge_reconciliation') }}
    where not is_agreed

    union all

    select
        experiment_id,
        'Scores of the same items in ' || min(filename) || ' and ' || max(filename) || ' were averaged. If these are separate runs, map'
        || ' filename or run_name to model, as in judge_score_log_columns: {model: run_name}.' as message
    from {{ ref('judge_reconciliation') }}
    where pooled_runs > 1
    group by experiment_id
{% endset %}
{{ explained_test(failures) }}
