{% import '_shared.sql' as shared with context %}
with audited as (
    select comparison_id from {{ shared.parts() }}
    union select comparison_id from judge_panel_members where panel_id in (select comparison_id from {{ shared.parts() }})
)

select gate, status, evidence, remedy, experiment_id, criterion, contract_id, comparison_id, {{ shared.gate_display() }}
from judge_launch_gates, {{ shared.audit_counts('a.comparison_id in (from audited)') }}
where comparison_id = $decision and status <> 'not_applicable'
order by list_position(['block', 'waived', 'unknown', 'pass'], status), is_folded, gate_order
