{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('d') }} as judge, round(verdict_change_rate * shared_count)::bigint as changed_verdicts,
    getvariable('judge_names')[previous_contract_id] as previous_judge, (
        select count(*) from judge_pair_verdicts as later
        inner join judge_pair_verdicts as earlier on {{ shared.same_case('earlier', 'later', ['model_a', 'model_b', 'pair_id']) }}
        where {{ shared.same_case('later', 'd', ['contract_id']) }} and earlier.contract_id = d.previous_contract_id and d.task = 'pairwise'
            and earlier.judge_score_B <> later.judge_score_B and (earlier.is_flipped or later.is_flipped)
    ) as flips
from judge_drift as d
where {{ shared.chosen_judges('d') }}
order by verdict_change_rate desc nulls last, experiment_id, criterion, contract_id, previous_contract_id
