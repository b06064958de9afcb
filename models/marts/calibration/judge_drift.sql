{{ config(materialized='ephemeral') if is_left_out(['monitoring']) }}
{{ config(meta={'empty_without': ['int_judge__contract_changes']}) }}

with drift as (
    {{ contract_drift(ref('int_judge__contract_changes')) }}
)

select
    changes.experiment_id,
    {{ contract_columns('changes') }},
    changes.criterion,
    changes.task,
    changes.changed_field,
    changes.previous_contract_id,
    changes.previous_judge_model_id,
    changes.previous_rubric_version,
    changes.previous_prompt_template_hash,
    changes.is_succession,
    coalesce(drift.shared_count, 0) as shared_count,
    drift.mean_before,
    drift.mean_after,
    {{ estimate_columns('drift', 'mean_shift') }},
    drift.spread_ratio,
    {{ estimate_columns('drift', 'verdict_change_rate') }},
    drift.kappa_before,
    drift.kappa_after,
    {{ estimate_columns('drift', 'kappa_drop') }},
    case
        when drift.shared_count is null then 'The two contracts scored nothing in common: run both on the same items.'
        when drift.mean_shift_low is null then 'No interval: the shared items are of one prompt.'
        when drift.spread_ratio is null then 'No spread ratio: the earlier scores do not vary.'
        when drift.kappa_after is null then 'No kappa: the shared items have no labels, or all the same label.'
    end as reason
from {{ ref('int_judge__contract_changes') }} as changes
left join drift on {{ same_keys('changes', 'drift', calibration_keys() + ['previous_contract_id']) }}
