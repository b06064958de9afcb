{% import '_shared.sql' as shared with context %}
select gate, status, evidence, remedy, experiment_id, criterion, model_a, model_b, {{ shared.judge_name('g') }} as judge, contract_id,
    count(distinct contract_id) over () as judges
from judge_score_gates as g
where {{ shared.chosen('g', candidate=['model_a', 'model_b']) }} and status <> 'not_applicable'
{% if 'launch' in has %}and exists (
    from judge_launches as l
    where launch_id = $launch and l.experiment_id = g.experiment_id and candidate_model = model_b and (model_a is null or incumbent_model = model_a)
){% endif %}
order by list_position(['block', 'waived', 'unknown', 'pass'], status), experiment_id, model_b, gate_order, criterion, comparison_id
