with uses as (
    select
        contract_id,
        {{ contract_keys() | join(', ') }},
        {{ model_family('judge_model_id') }} as judge_family,
        min(first_used_at) as first_used_at,
        max(last_used_at) as last_used_at,
        count(distinct experiment_id) as experiment_count,
        cast(sum(call_count) as bigint) as call_count,
        sum(error_count) / sum(call_count) as error_rate,
        sum(cost_usd) as cost_usd,
        count(distinct served_model_id) as served_model_count
    from {{ ref('int_judge__contract_use') }}
    group by contract_id, {{ contract_keys() | join(', ') }}
),

calibrations as (
    select
        contract_id,
        max(checked_at) as last_calibrated_at
    from {{ ref('int_judge__calibration_points') }}
    group by contract_id
),

described as (
    select
        uses.*,
        case
            when uses.served_model_count > 1 then {{ message('contract.several_models') }}
            when {{ is_listed('uses.judge_model_id', 'judge_floating_models') }} then {{ message('contract.listed') }}
            when
                {{ is_floating_name('uses.judge_model_id', 'uses.judge_family') }}
                and not {{ is_listed('uses.judge_model_id', 'judge_pinned_models') }}
                then {{ message('contract.alias') }}
            {% for key in contract_keys() %}
                when uses.{{ key }} = 'unknown' then {{ message('contract.unlogged', key="'%s'" % key) }}
            {% endfor %}
        end as unpinned_reason
    from uses
)

select
    {{ contract_columns('described') }},
    described.judge_family,
    described.first_used_at,
    described.last_used_at,
    described.experiment_count,
    described.call_count,
    described.error_rate,
    described.cost_usd,
    described.served_model_count,
    described.unpinned_reason is null as is_pinned,
    described.unpinned_reason,
    calibrations.contract_id is not null as is_calibrated,
    calibrations.last_calibrated_at
from described
left join calibrations on described.contract_id = calibrations.contract_id
