-- Calls of both tasks, counted once for the marts about contracts. A score's subject is its contract and criterion.
with pairwise as (
    select
        comparison_key,
        served_model_id,
        cast(date_trunc('month', judged_at) as date) as month,
        -- A hidden order gives no slot. One side may then win every time, and only ties are a stuck answer.
        case judge_choice when 'first' then 1e0 when 'second' then 0e0 else case winner when 'tie' then 0.5e0 end end as answer,
        status,
        count(*) as calls,
        sum(cost_usd) as cost_usd,
        min(judged_at) as first_used_at,
        max(judged_at) as last_used_at
    from {{ ref('int_judge__calls') }}
    where status in ('used', 'judge_error')
    group by comparison_key, served_model_id, month, answer, status
)

select
    comparisons.comparison_id as subject_id,
    comparisons.experiment_id,
    {{ contract_columns('comparisons') }},
    comparisons.criterion,
    'pairwise' as task,
    pairwise.served_model_id,
    pairwise.month,
    pairwise.calls as call_count,
    case when pairwise.status = 'used' then 0 else pairwise.calls end as error_count,
    case when pairwise.status = 'used' then coalesce(pairwise.answer, -1) end as least_answer,
    case when pairwise.status = 'used' then coalesce(pairwise.answer, 2) end as most_answer,
    pairwise.cost_usd,
    pairwise.first_used_at,
    pairwise.last_used_at
from pairwise
inner join {{ ref('int_judge__comparisons') }} as comparisons on pairwise.comparison_key = comparisons.comparison_key

union all

select
    {{ stable_id(scoring_keys()) }} as subject_id,
    experiment_id,
    contract_id,
    {{ contract_keys() | join(', ') }},
    criterion,
    'pointwise' as task,
    served_model_id,
    cast(date_trunc('month', judged_at) as date) as month,
    count(*) as call_count,
    count(*) - count(score) as error_count,
    min(score) as least_answer,
    max(score) as most_answer,
    sum(cost_usd) as cost_usd,
    min(judged_at) as first_used_at,
    max(judged_at) as last_used_at
from {{ ref('int_judge__score_calls') }}
where status in ('used', 'judge_error') and not is_total
group by
    experiment_id, contract_id, {{ contract_keys() | join(', ') }}, criterion, served_model_id,
    cast(date_trunc('month', judged_at) as date)
