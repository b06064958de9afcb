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
        when drift.shared_count is null then {{ message('drift.nothing_shared') }}
        when drift.mean_shift_low is null then {{ message('drift.one_prompt') }}
        when drift.spread_ratio is null then {{ message('drift.no_spread') }}
        when drift.kappa_after is null then {{ message('drift.no_kappa') }}
    end as reason
from {{ ref('int_judge__contract_changes') }} as changes
left join drift on {{ same_keys('changes', 'drift', calibration_keys() + ['previous_contract_id']) }}
