{% import '_shared.sql' as shared with context %}
select gate, status, evidence, remedy, null as criterion, {decision: comparison_id, 'show': 'suspect'} as suspect_keys, case gate when 'responses' then (
    select count(*) from (
        select distinct comparison_id, suspects.pair_id
        from {{ shared.parts() }} inner join judge_decisions as part using (comparison_id)
        inner join judge_suspect_responses as suspects on {{ shared.same_case('part', 'suspects', ['model_a', 'model_b']) }}
        semi join {{ shared.any_pairs() }} as pairs on part.comparison_id = pairs.comparison_id and suspects.pair_id = pairs.pair_id
    )
) end as suspects
from judge_launch_gates
where comparison_id = $decision
order by list_position(['block', 'waived', 'unknown', 'pass', 'not_applicable'], status), gate_order
