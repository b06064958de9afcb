-- Each check of each subject: its status, and whether the decision corrects for it.
with doubted as (
    select
        {{ scoring_keys() | join(', ') }},
        max(doubt = 'not_random') as has_picked_labels
    from {{ ref('int_judge__label_doubts') }}
    group by {{ scoring_keys() | join(', ') }}
),

checks as (
    select
        subjects.*,
        names.check_name,
        coalesce(results.measure, names.check_name) as measure,
        coalesce(results.effect_limit, {{ check_limit('names.check_name', 'subjects.rubric_version') }}) as effect_limit,
        contracts.unpinned_reason,
        contracts.is_calibrated,
        case
            when names.check_name = 'contract'
                then {{ clip(days_between('contracts.last_calibrated_at', 'contracts.last_used_at'), high='1e9') }}
            else results.effect
        end as effect,
        {{ qualified('results', ['effect_low', 'effect_high', 'observations', 'can_fail', 'is_referenced']) }},
        {{ qualified('results', ['format', 'previous_judge_model_id', 'previous_rubric_version', 'moved_in_month']) }},
        results.source_experiment_id,
        slots.effect as slot_share,
        doubted.contract_id is not null as has_doubted_labels,
        doubted.has_picked_labels is true as has_picked_labels,
        results.status as measured_status
    from {{ ref('int_judge__audit_subjects') }} as subjects
    cross join (values {{ check_name_rows() }}) as names (check_name)
    inner join {{ ref('judge_contracts') }} as contracts on subjects.contract_id = contracts.contract_id
    left join {{ ref('int_judge__audit_results') }} as results
        on subjects.subject_id = results.subject_id and names.check_name = results.check_name
    left join {{ ref('int_judge__bias_evidence') }} as slots on subjects.subject_id = slots.subject_id and slots.check_name = 'position'
    left join doubted
        on results.source_experiment_id = doubted.experiment_id and {{ same_keys('subjects', 'doubted', ['contract_id', 'criterion']) }}
    where subjects.task = 'pairwise' or names.check_name <> 'position'
),

graded as (
    select
        *,
        case
            when check_name = 'contract' and (unpinned_reason is not null or effect > effect_limit) then 'warn'
            when check_name = 'contract' and effect is not null then 'pass'
            when check_name = 'judge_health' and is_stuck then 'fail'
            when check_name = 'self_preference' and measured_status = 'fail' then 'fail'
            when check_name = 'self_preference' and is_same_family then 'warn'
            when check_name = 'self_preference' and not is_same_family then 'pass'
            else coalesce(measured_status, 'not_measured')
        end as status
    from checks
)

-- Whether the bias is corrected for, by the comparison's own figures. A launch that pools it with others has a basis of its own.
select
    *,
    coalesce(case
        when check_name = 'position' then is_order_balanced and has_judged_pairs
        when check_name = 'drift'
            then
                (moved_in_month is null or status <> 'fail')
                and max(check_name = 'human_agreement' and status = 'pass') over (partition by subject_id)
        when check_name = 'verbosity' then is_length_controlled
    end, false) as is_mitigated
from graded
