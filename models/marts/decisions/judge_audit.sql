with checks as (
    select
        checks.*,
        coalesce({{ corrects('gains.working_basis', 'checks.check_name') }}, checks.is_mitigated) as is_corrected,
        0 between checks.effect_low and checks.effect_high as may_be_chance,
        coalesce(
            checks.previous_judge_model_id || coalesce(' with rubric ' || nullif(checks.previous_rubric_version, 'unknown'), ''),
            {{ message('drift.same_judge', month='cast(checks.moved_in_month as string)') }}
        ) as earlier
    from {{ ref('int_judge__audit_checks') }} as checks
    left join {{ ref('int_judge__gains') }} as gains on checks.comparison_id = gains.claim_id
),

-- The first line that fits is the advice, and none asks for an input that was given.
advised as (
    select
        *,
        case
            when status = 'too_few' then if(observations >= 30, 'audit.few_prompts', 'audit.few_observations')
            when check_name = 'position'
                then case
                    when not is_order_balanced then 'position.lopsided'
                    when status = 'not_measured' then 'position.unmeasured'
                    when status = 'pass' then 'position.pass'
                    when not can_fail then 'position.noise'
                    else if(is_corrected, 'position.cancelled', 'position.biased')
                end
            when check_name = 'verbosity'
                then case
                    when has_labels and not is_referenced then 'verbosity.few_labels'
                    when status = 'not_measured' and not has_lengths then 'verbosity.give_lengths'
                    when status = 'not_measured' then if(task = 'pointwise' and not has_labels, 'verbosity.give_labels', 'verbosity.alike')
                    when status = 'pass' then if(is_referenced, 'verbosity.pass', 'verbosity.even')
                    when not is_referenced then 'verbosity.unreferenced'
                    when may_be_chance then 'verbosity.chance'
                    else if(task = 'pointwise', 'verbosity.adjust', if(is_corrected, 'verbosity.corrected', 'verbosity.biased'))
                end
            when check_name = 'format'
                then case
                    when has_labels and not is_referenced then 'format.few_labels'
                    when status = 'not_measured' and task = 'pointwise' then 'format.give_contents'
                    when status = 'not_measured' then if(has_formats, 'format.alike', 'format.give_formats')
                    when status = 'pass' then if(is_referenced, 'format.pass', 'format.even')
                    when not is_referenced then 'format.unreferenced'
                    else if(may_be_chance, 'format.chance', 'format.biased')
                end
            when check_name = 'self_preference'
                then case
                    when status = 'not_measured' then 'kin.unmeasured'
                    when status = 'pass' then 'kin.pass'
                    when effect > effect_limit and effect_low > 0 then 'kin.biased'
                    when effect is null and can_prefer_itself then if(has_labels, 'kin.few_labels', 'kin.give_labels')
                    else 'kin.no_bias_yet'
                end
            when check_name = 'drift'
                then case
                    when status = 'not_measured' then 'drift.unmeasured'
                    when status = 'pass' then 'drift.pass'
                    when may_be_chance then 'drift.chance'
                    when measure = 'kappa_drop' then 'drift.agreement'
                    else if(measure = 'drift' and abs(effect) + 1e-9 >= 0.08e0, 'drift.other_metric', 'drift.scores')
                end
            when check_name = 'human_agreement'
                then case
                    when status = 'not_measured' then if(has_labels, 'agreement.one_answer', 'agreement.give_labels')
                    when status = 'pass' then 'agreement.pass'
                    when inter_rater_kappa <= effect then 'agreement.raters_no_better'
                    else if(inter_rater_kappa <= 0.2e0, 'agreement.raters_differ', 'agreement.low')
                end
            when check_name = 'contract'
                then case
                    when unpinned_reason is not null then 'contract.pin'
                    when status = 'warn' then 'contract.overdue'
                    when status = 'pass' then 'contract.pass'
                    else if(is_calibrated or has_labels, 'contract.give_times', 'contract.give_labels')
                end
            when is_stuck then 'health.stuck'
            when status = 'pass' then 'health.pass'
            else if(task = 'pointwise', 'health.off_scale', 'health.errors')
        end as advice_code
    from checks
),

worded as (
    select
        *,
        if(advice_code = 'contract.pin' and effect <= effect_limit, '', 'measure.' || measure || ' ') || advice_code as codes,
        {{ named(
            criterion="nullif(criterion, 'default')", effect=audit_figure('effect'), limit=audit_figure('effect_limit'),
            observations=counted('observations', 'observation'), format='format', unpinned='unpinned_reason',
            length="if(effect > 0, 'longer', 'shorter')", leaning="if(effect > 0, 'favours', 'penalises')", earlier='earlier',
            raters=two_places('inter_rater_kappa'), check="if(is_corrected, templates['drift.checked'], templates['drift.unchecked'])"
        ) }} as arguments
    from advised
    cross join {{ all_templates(ref('int_judge__messages')) }}
)

select
    {{ comparison_columns('worded') }},
    task,
    check_name,
    {{ estimate_columns('worded', 'effect') }},
    effect_limit,
    observations,
    status,
    is_corrected as is_mitigated,
    source_experiment_id,
    {{ sentences("'about.criterion ' || codes") }} as advice,
    measure,
    advice_code
from worded
