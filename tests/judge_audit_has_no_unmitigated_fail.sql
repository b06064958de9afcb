{{ config(severity=setting('judge_audit_severity'), enabled=not setting('judge_core_only')) }}

{% set failures %}
    select distinct
        'In ' || experiment_id || coalesce(' on ' || nullif(criterion, 'default'), '') || ', '
        || judge_model_id || ' fails ' || check_name || '. ' || advice as message
    from {{ ref('judge_audit') }}
    where status = 'fail' and not is_mitigated
{% endset %}
{{ explained_test(failures) }}
