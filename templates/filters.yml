# The filters that the boards share, and the audit under them.
variables:
  experiment: {input: select, options: {query: experiments}}
  judge: {input: select, options: {query: judges}}

queries:
  # Two comparisons may share a model, so a row of a picture names both.
  checks: |
    select *, judge_model_id || coalesce(' · ' || nullif(rubric_version, 'unknown'), '') as judge_label,
        concat_ws(' · ', experiment_id, nullif(model_b, 'unknown'), nullif(criterion, 'default')) as detail,
        'against ' || nullif(model_a, 'unknown') as context,
        list_position(['fail', 'warn', 'too_few', 'not_measured', 'pass'], status) as severity,
        replace(status, '_', ' ') || if(is_mitigated and status in ('fail', 'warn'), ', mitigated', '') as verdict
    from judge_audit
    where {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
  experiments: select experiment_id from judge_audit union select experiment_id from judge_queue order by 1
  judges: select judge_model_id from judge_audit union select judge_model_id from judge_queue order by 1
