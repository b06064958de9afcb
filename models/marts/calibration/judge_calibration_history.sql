{% set keys = instrument_keys() + ['month'] %}
{% set verdicts = ref('int_judge__monthly_verdicts') %}

with months as (
    select
        {{ (keys + contract_keys()) | join(', ') }},
        cast(sum(call_count) as bigint) as call_count
    from {{ ref('int_judge__contract_use') }}
    where month is not null
    group by {{ (keys + contract_keys()) | join(', ') }}
),

kappas as (
    {{ cohen_kappa(verdicts, 'verdict', 'human_verdict', keys, 'prompt_id') }}
),

kappa_steps as (
    select
        *,
        kappa - lag(kappa) over (partition by {{ instrument_keys() | join(', ') }} order by month) as kappa_change,
        lag(kappa_high - kappa_low) over (partition by {{ instrument_keys() | join(', ') }} order by month) as previous_width
    from kappas
    where kappa is not null
),

rater_margins as (
    select
        {{ qualified('verdicts', keys) }},
        max(raters.kappa_high - raters.kappa_low) / 2 as margin
    from {{ verdicts }} as verdicts
    inner join {{ ref('int_judge__rater_agreement') }} as raters
        on {{ same_keys('verdicts', 'raters', question_keys()) }}
    group by {{ qualified('verdicts', keys) }}
),

shifts as (
    {{ mean_intervals(verdicts, shifts={'mean_shift': 'change'}, group_by=keys, cluster_by='prompt_id') }}
),

history as (
    select
        {{ contract_columns('months') }},
        months.criterion,
        months.task,
        months.month,
        months.call_count,
        coalesce(steps.kappa_count, 0) as labeled_verdicts,
        {{ estimate_columns('steps', 'kappa') }},
        steps.kappa_change,
        -- One rater has no margin of error to measure. That of the two kappas stands in.
        coalesce(
            nullif(rater_margins.margin, 0), {{ in_quadrature('steps.kappa_high - steps.kappa_low', 'steps.previous_width') }} / 2
        ) as kappa_margin,
        coalesce(shifts.mean_shift_count, 0) as shared_count,
        {{ estimate_columns('shifts', 'mean_shift') }}
    from months
    left join kappa_steps as steps on {{ same_keys('months', 'steps', keys) }}
    left join rater_margins on {{ same_keys('months', 'rater_margins', keys) }}
    left join shifts on {{ same_keys('months', 'shifts', keys) }}
)

select
    *,
    abs(kappa_change) > kappa_margin + 1e-9 as has_kappa_moved,
    greatest(mean_shift_low, -mean_shift_high) > {{ check_limit("'drift'", 'rubric_version') }} as has_shifted,
    nullif(concat_ws(
        ' ',
        case
            when kappa is null then {{ message('history.no_kappa') }}
            when kappa_change is null then {{ message('history.no_change') }}
        end,
        case when mean_shift_low is null then {{ message('history.no_shift') }} end
    ), '') as reason
from history
