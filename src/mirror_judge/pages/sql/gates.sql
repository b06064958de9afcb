select gate, status, evidence, remedy, experiment_id, criterion, contract_id, comparison_id
from judge_launch_gates
where comparison_id = $decision and status <> 'not_applicable'
order by list_position(['block', 'waived', 'unknown', 'pass', 'not_applicable'], status), gate_order
