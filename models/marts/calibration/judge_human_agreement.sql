{{ config(meta={'empty_without': ['int_judge__labeled_cases']}) }}
{% set keys = calibration_keys() %}

with cases as (
    select * from {{ ref('int_judge__labeled_cases') }}
    where is_fair_check
),

labeled as (
    select
        {{ (keys + contract_keys()) | join(', ') }},
        count(*) as labeled_count,
        count(*) filter (where used_calls > 0) as compared_count,
        case when sum(calls_AB) > 0 then count(*) filter (where score_AB = human_score) / count(*) end as accuracy_AB,
        case when sum(calls_BA) > 0 then count(*) filter (where score_BA = human_score) / count(*) end as accuracy_BA,
        case
            when sum(calls_AB * calls_BA) > 0 then count(*) filter (where score_AB = human_score and score_BA = human_score) / count(*)
        end as accuracy_both,
        case
            when task = 'pointwise' and least(var_pop(score), var_pop(human_score + 0 * score)) > 1e-12
                then covar_pop(score, human_score) / stddev_pop(score) / stddev_pop(human_score + 0 * score)
        end as correlation,
        case when task = 'pointwise' then avg(abs(score - human_score)) end as mean_absolute_error
    from cases
    group by {{ (keys + contract_keys()) | join(', ') }}
),

-- Each score as the nearest grade, counted from 0.
grades as (
    select
        {{ qualified('cases', keys) }},
        round(score * steps + 1e-9) as judged,
        round(human_score * steps + 1e-9) as given
    from cases
    inner join {{ ref('stg_judge__scales') }} as scales on cases.criterion = scales.criterion
    where task = 'pointwise' and steps > 1 and score is not null
),

graded as (
    select
        {{ keys | join(', ') }},
        avg(if(judged = given, 1e0, 0e0)) as exact_agreement,
        avg(if(abs(judged - given) <= 1, 1e0, 0e0)) as within_one_agreement,
        1 - avg(power(judged - given, 2)) / nullif(var_pop(judged) + var_pop(given) + power(avg(judged) - avg(given), 2), 0)
            as weighted_kappa
    from grades
    group by {{ keys | join(', ') }}
),

kappas as (
    {{ cohen_kappa(ref('int_judge__calibration_points'), 'verdict', 'human_verdict', keys, 'prompt_id') }}
),

mirror as (
    {{ cohen_kappa('cases', "nullif(outcome, 'incomplete')", 'human_verdict', keys, 'prompt_id') }}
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
            when kappas.agreement is null then {{ message('agreement.no_verdict') }}
            when kappas.kappa is null then {{ message('agreement.one_label') }}
            when kappas.kappa_low is null then {{ message('agreement.one_prompt') }}
        end,
        case
            when raters.agreement is null then {{ message('agreement.one_rater') }}
            when raters.kappa is null then {{ message('agreement.one_note') }}
        end,
        case when labeled.task = 'pairwise' and mirror.agreement is null then {{ message('agreement.no_mirror') }} end,
        case when labeled.task = 'pointwise' and labeled.correlation is null then {{ message('agreement.no_spread') }} end
    ), '') as reason,
    {{ qualified('graded', ['exact_agreement', 'within_one_agreement', 'weighted_kappa']) }}
from labeled
left join kappas on {{ same_keys('labeled', 'kappas', keys) }}
left join graded on {{ same_keys('labeled', 'graded', keys) }}
left join mirror on {{ same_keys('labeled', 'mirror', keys) }}
left join {{ ref('int_judge__rater_agreement') }} as raters on {{ same_keys('labeled', 'raters', question_keys()) }}
