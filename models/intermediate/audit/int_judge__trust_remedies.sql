-- What to do about drift, agreement with people, the contract and errors. The first line that fits is the advice.
{{ config(materialized='ephemeral') }}

with checks as (
    select
        *,
        coalesce(
            previous_judge_model_id || coalesce(' with rubric ' || nullif(previous_rubric_version, 'unknown'), ''),
            'the same judge and rubric before ' || cast(moved_in_month as string)
        ) as earlier
    from {{ ref('int_judge__audit_checks') }}
)

select
    subject_id,
    check_name,
    case
        when status = 'not_measured'
            then 'When the judge or rubric changes, run the old and the new one on the same items to measure this.'
        when status = 'pass' then 'Scores are in line with those of ' || earlier || ', so no action is needed.'
        when 0 between effect_low and effect_high
            then 'That may be chance, as its interval includes 0: compare more cases with ' || earlier || '.'
        else
            if(measure = 'kappa_drop', 'Its agreement with people moved from that of ', 'Scores moved from those of ') || earlier
            || if(measure = 'drift' and abs(effect) + 1e-9 >= 0.08e0, ' so far that this is a different metric', '')
            || if(is_mitigated, ': it agrees with people anew, but ', ': check it against people anew, and ')
            || 'do not compare figures across the change.'
    end as remedy
from checks
where check_name = 'drift'

union all

select
    subject_id,
    check_name,
    case
        when status = 'not_measured' and has_labels
            then 'The labels all give the same answer, or the judge gave no verdict on them: label cases of both kinds.'
        when status = 'not_measured' then 'Add judge_labels for at least 30 pairs or items, to measure this.'
        when status = 'pass' then 'The judge agrees with people well enough, so no action is needed.'
        when inter_rater_kappa <= greatest(effect, 0.2e0)
            then
                if(inter_rater_kappa <= effect, 'The raters agree with each other no better', 'The raters hardly agree with each other')
                || ' (kappa ' || {{ two_places('inter_rater_kappa') }}
                || '), so settle what they are to look for before you change the judge.'
        else 'The judge often disagrees with people: read judge_disagreements, then revise the rubric or change the judge.'
    end as remedy
from checks
where check_name = 'human_agreement'

union all

select
    subject_id,
    check_name,
    case
        when unpinned_reason is not null then 'Pin the judge, so that it cannot change unseen: ' || unpinned_reason || '.'
        when status = 'warn' then 'The judge was in use long after its last check against people: run it on labelled items again.'
        when status = 'pass' then 'The judge has a fixed version and was recently checked, so no action is needed.'
        when is_calibrated or has_labels then 'Log judged_at to show how recent the check against people is.'
        else 'The judge has a fixed version: add judge_labels to check it against people.'
    end as remedy
from checks
where check_name = 'contract'

union all

select
    subject_id,
    check_name,
    case
        when is_stuck then 'The judge gave the same answer on every call: check its prompt, and the code that reads its answer.'
        when status = 'pass' then 'Few calls fail, so no action is needed.'
        when task = 'pointwise'
            then
                'Many scores are missing or out of range: check the range in judge_criteria or judge_score_range,'
                || ' then repeat the failed calls.'
        else 'Many calls end in a judge error: find the cause, then repeat them.'
    end as remedy
from checks
where check_name = 'judge_health'
