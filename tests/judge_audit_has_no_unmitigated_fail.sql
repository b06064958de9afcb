{{ config(severity=setting('judge_audit_severity'), enabled=not setting('judge_core_only')) }}

{% set failures %}
    select
        experiment_id,
        'In ' || experiment_id || ', '
        || judge_model_id || ' fails our check of ' || titles.template || '. ' || min(advice) as message
    from {{ ref('judge_audit') }} as audit
    inner join {{ ref('int_judge__messages') }} as titles on 'check.' || audit.check_name = titles.code
    where status = 'fail' and not is_mitigated
    group by experiment_id, criterion, judge_model_id, titles.template
{% endset %}
{{ explained_test(failures) }}
