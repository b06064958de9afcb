{% import '_shared.sql' as shared with context %}
-- As the audit has it, so a result that it borrowed stands here too, with its source.
with subjects as (
    from ({% include '_checks.sql' %})
    where check_name = 'human_agreement'
    qualify row_number() over (partition by experiment_id, contract_id, criterion, task order by severity, comparison_id) = 1
)

select
    subjects.judge, subjects.experiment_id, subjects.criterion, effect as kappa, effect_low as kappa_low, effect_high as kappa_high, mark, borrowed_from,
    agreement.agreement, agreement.labeled_count, agreement.compared_count, agreement.inter_rater_kappa, replacement.can_replace_raters,
    replacement.tested_raters, round(replacement.winning_rate * replacement.tested_raters)::bigint as matched_raters,
    1000 * calls.cost_usd / calls.all_calls as usd_per_1000_calls, calls.error_rate, subjects.contract_id, subjects.task, (
        select count(*) from {{ shared.fair_disagreements() }} as wrong where {{ shared.same_case('wrong', 'agreement', ['contract_id', 'task']) }}
    ) as disagreement_count
from subjects
left join ({% include 'errors.sql' %}) as calls on {{ shared.same_case('subjects', 'calls', ['contract_id', 'task']) }}
{% for mart, alias in [('judge_human_agreement', 'agreement'), ('judge_rater_replacement', 'replacement')] %}
left join {{ mart }} as {{ alias }}
    on subjects.source_experiment_id = {{ alias }}.experiment_id and subjects.contract_id = {{ alias }}.contract_id
    and subjects.criterion = {{ alias }}.criterion and subjects.task = {{ alias }}.task
{% endfor %}
order by bool_or(effect is not null) over (partition by subjects.experiment_id) desc, subjects.experiment_id, subjects.criterion, effect desc nulls last, subjects.contract_id, subjects.task
