{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('a') }} as judge,
    -- A launch may go ahead despite drift, but nothing corrects for it.
    if(status in ('fail', 'warn') and is_mitigated and check_name <> 'drift', 'mitigated', status) as mark,
    list_position(['fail', 'warn', 'mitigated', 'too_few', 'not_measured', 'pass'], mark) as severity,
    nullif(source_experiment_id, experiment_id) as borrowed_from
from judge_audit as a
where {{ shared.chosen_judges('a') }}
{%- if 'candidate' in has %} and (task = 'pointwise' or $candidate in (model_a, model_b)){% endif %}
