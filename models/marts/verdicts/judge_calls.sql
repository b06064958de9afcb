with calls as (
    select classified.*
    from {{ ref('int_judge__classified_calls') }} as classified
    where
        not exists (
            select 1 from {{ ref('int_judge__irregular_pairs') }} as irregular
            where irregular.pair_hash = classified.pair_hash
        )

    union all

    select * from {{ ref('int_judge__reconciled_calls') }}
)

select
    {{ comparison_columns('comparisons') }},
    calls.pair_id,
    calls.presentation_order,
    calls.judge_choice,
    calls.winner,
    calls.status,
    calls.reason,
    calls.offending_value,
    {{ qualified('calls', call_attributes()) }},
    coalesce(calls.prompt_id, calls.pair_id) as prompt_id,
    {{ qualified('calls', pair_attributes()[1:-2]) }},
    {{ rules_in_scope('calls.failed_rules_a', 'calls.experiment_id') }} as failed_rules_a,
    {{ rules_in_scope('calls.failed_rules_b', 'calls.experiment_id') }} as failed_rules_b
from calls
inner join {{ ref('int_judge__comparisons') }} as comparisons
    on {{ same_keys('calls', 'comparisons', comparison_keys()) }}
