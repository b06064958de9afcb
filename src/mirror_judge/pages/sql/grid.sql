-- The worst of each check over a judge's comparisons.
select
    judge, experiment_id, criterion, task,
    {% for check in ['human_agreement', 'position', 'verbosity', 'format', 'self_preference', 'drift', 'judge_health', 'contract'] %}
    arg_min(mark, severity) filter (check_name = '{{ check }}') as "{{ check }}",
    {% endfor %}
    count(distinct check_name) filter (mark = 'fail') as failed_checks,
    max(effect) filter (check_name = 'human_agreement') as kappa,
    contract_id
from ({% include '_checks.sql' %})
group by judge, experiment_id, criterion, task, contract_id
order by experiment_id asc, criterion asc, kappa desc nulls last, judge asc, contract_id asc, task asc
