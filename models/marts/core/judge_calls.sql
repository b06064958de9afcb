-- Ids are looked up for speed, and worked out only where a stopped build has left the lookup behind.
with ids as (
    select
        comparison_key,
        comparison_id,
        contract_id
    from {{ in_view(ref('int_judge__comparisons')) }}
)

select
    coalesce(ids.comparison_id, {{ comparison_id('calls') }}) as comparison_id,
    calls.experiment_id,
    coalesce(ids.contract_id, {{ stable_id(contract_keys()) }}) as contract_id,
    {{ qualified('calls', contract_keys() + ['model_a', 'model_b', 'criterion', 'pair_id']) }},
    {{ qualified('calls', ['presentation_order', 'judge_choice', 'winner', 'status']) }},
    coalesce(faults.template, {{ call_remarks('calls.rival_attributes', 'calls.unreadable') }}) as reason,
    calls.offending_value,
    {{ qualified('calls', call_attributes()[:-2] + pair_attributes()) }},
    calls.fault,
    calls.occurred_at,
    calls.planned_pairs,
    calls.is_tuned_on{{ and_users_columns('calls') }}
from {{ in_view(ref('int_judge__calls')) }} as calls
left join ids on calls.comparison_key = ids.comparison_key
left join {{ in_view(ref('int_judge__messages')) }} as faults on 'call.' || calls.fault = faults.code
