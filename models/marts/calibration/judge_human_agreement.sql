{% set keys = calibration_keys() %}

with pairs as (
    select
        *,
        {{ first_slot_score('verdict_AB') }} = 1 - human_score_B as is_right_AB,
        {{ first_slot_score('verdict_BA') }} = human_score_B as is_right_BA
    from {{ ref('int_judge__labeled_pairs') }}
),

labeled as (
    select
        {{ (['experiment_id', 'contract_id'] + contract_keys()) | join(', ') }},
        'default' as criterion,
        'pairwise' as task,
        count(*) as labeled_count,
        count(*) filter (where used_calls > 0) as compared_count,
        case when sum(calls_AB) > 0 then count(*) filter (where is_right_AB) / count(*) end as accuracy_AB,
        case when sum(calls_BA) > 0 then count(*) filter (where is_right_BA) / count(*) end as accuracy_BA,
        case when sum(calls_AB * calls_BA) > 0 then count(*) filter (where is_right_AB and is_right_BA) / count(*) end as accuracy_both,
        cast(null as double) as correlation,
        cast(null as double) as mean_absolute_error
    from pairs
    group by {{ (['experiment_id', 'contract_id'] + contract_keys()) | join(', ') }}

    union all

    select
        {{ (['experiment_id', 'contract_id'] + contract_keys()) | join(', ') }},
        criterion,
        'pointwise' as task,
        count(*) as labeled_count,
        count(score) as compared_count,
        null as accuracy_AB,
        null as accuracy_BA,
        null as accuracy_both,
        case
            when least(var_pop(score), var_pop(human_score + 0 * score)) > 1e-12
                then covar_pop(score, human_score) / stddev_pop(score) / stddev_pop(human_score + 0 * score)
        end as correlation,
        avg(abs(score - human_score)) as mean_absolute_error
    from {{ ref('int_judge__described_items') }}
    where human_score is not null
    group by {{ (['experiment_id', 'contract_id'] + contract_keys()) | join(', ') }}, criterion
),

kappas as (
    {{ cohen_kappa(ref('int_judge__calibration_points'), 'verdict', 'human_verdict', keys, 'prompt_id') }}
),

mirror as (
    {{ cohen_kappa('pairs', "nullif(outcome, 'incomplete')", 'human_choice', ['experiment_id', 'contract_id'], 'prompt_id') }}
)

select
    labeled.experiment_id,
    {{ contract_columns('labeled') }},
    labeled.criterion,
    labeled.task,
    labeled.labeled_count,
    labeled.compared_count,
    kappas.agreement,
    {{ estimate_columns('kappas', 'kappa') }},
    raters.kappa as inter_rater_kappa,
    mirror.kappa as mirror_kappa,
    labeled.accuracy_AB,
    labeled.accuracy_BA,
    labeled.accuracy_both,
    labeled.correlation,
    labeled.mean_absolute_error,
    nullif(concat_ws(
        ' ',
        case
            when kappas.agreement is null then 'No kappa: the judge gave no verdict on what people labelled.'
            when kappas.kappa is null then 'No kappa: people used one class only.'
            when kappas.kappa_low is null then 'No interval: the labels are of one prompt.'
        end,
        case
            when raters.agreement is null then 'No agreement among raters: nothing has labels from two of them.'
            when raters.kappa is null then 'No agreement among raters: one of them used one class only.'
        end,
        case when labeled.task = 'pairwise' and mirror.agreement is null then 'No mirror kappa: no labelled pair is complete.' end,
        case when labeled.task = 'pointwise' and labeled.correlation is null then 'No correlation: the scores do not vary.' end
    ), '') as reason
from labeled
left join kappas on {{ same_keys('labeled', 'kappas', keys) }}
left join mirror on {{ same_keys('labeled', 'mirror', ['experiment_id', 'contract_id']) }} and labeled.task = 'pairwise'
left join {{ ref('int_judge__rater_agreement') }} as raters
    on {{ same_keys('labeled', 'raters', ['experiment_id', 'criterion', 'task']) }}
