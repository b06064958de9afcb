{% import '_shared.sql' as shared with context %}
with counts as (
    select experiment_id, criterion, contract_id, judge_model_id, rubric_version, 'pairwise' as task, error_calls, used_calls + error_calls as calls,
        null as has_error, cost_usd
    from judge_pair_verdicts as w where {{ shared.chosen('w', candidate=['model_a', 'model_b']) }}
    union all
    select experiment_id, criterion, contract_id, judge_model_id, rubric_version, 'pointwise', error_calls, used_calls + error_calls, error_calls > 0, cost_usd
    from judge_scores as s where {{ shared.chosen('s', candidate=['model']) }}
)

select experiment_id, criterion, {{ shared.judge_name('counts') }} as judge, task, sum(calls) as all_calls, sum(error_calls) as errors,
    errors / nullif(all_calls, 0) as error_rate,
    sum(counts.cost_usd) as cost_usd, contract_id,
    count(*) filter (has_error) as error_items
from counts
group by experiment_id, criterion, judge_model_id, rubric_version, contract_id, task
order by error_rate desc, all_calls desc, experiment_id, criterion, contract_id, task
