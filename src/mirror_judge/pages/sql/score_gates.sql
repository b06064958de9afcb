{% import '_shared.sql' as shared with context %}
select gate, status, evidence, remedy, experiment_id, criterion, model_a, model_b, {{ shared.judge_name('g') }} as judge, contract_id,
    count(distinct contract_id) over () as judges, {{ shared.gate_display() }},
    array_to_string(list_sort(list(criterion) over alike), ', ') as criteria
-- A total answers for the judges of its parts.
from judge_score_gates as g, {{ shared.audit_counts("a.task = 'pointwise' and exists (
    from judge_score_comparisons as c
    where " ~ shared.same_case('c', 'a', ['contract_id']) ~ " and (c.experiment_id, c.model_a, c.model_b) = (g.experiment_id, g.model_a, g.model_b)
        and (c.comparison_id = g.comparison_id or (g.criterion = 'total' and c.is_part))
)") }}
where {{ shared.chosen('g', candidate=['model_a', 'model_b']) }} and status <> 'not_applicable'
{% if 'launch' in has %}and exists (
    from judge_launches as l
    where launch_id = $launch and l.experiment_id = g.experiment_id and candidate_model = model_b and (model_a is null or incumbent_model = model_a)
){% endif %}
-- What does not block is said once for all the criteria of which it is true.
window alike as (partition by experiment_id, contract_id, model_a, model_b, gate, status, evidence, remedy, unchecked, if(status in ('block', 'waived'), criterion, ''))
qualify criterion = min(criterion) over alike
order by list_position(['block', 'waived', 'unknown', 'pass'], status), is_folded, experiment_id, model_b, gate_order, criterion, comparison_id
