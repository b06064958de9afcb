{% import '_shared.sql' as shared with context %}
select *, (
    select count(*) from {{ shared.fair_disagreements() }} as wrong
    where {{ shared.same_case('wrong', 'f', ['contract_id', 'task']) }} and f.slice = {{ shared.slice_of('wrong', 'f.dimension') }}
) as disagreement_count
from judge_findings as f
where {{ shared.chosen_judges('f') }}
order by adjusted_p_value, experiment_id, criterion, contract_id, finding_rank
