-- What to do about each check of a bias. The first line that fits is the advice, and none asks for an input that was given.
{{ config(materialized='ephemeral') }}

with checks as (
    select * from {{ ref('int_judge__audit_checks') }}
)

select
    subject_id,
    check_name,
    case
        when not is_order_balanced then 'The order is logged as random, yet one side was shown first far more often: judge both orders.'
        when status = 'not_measured' then 'Judge each pair in both orders, or log a random order with position_randomized, to measure this.'
        when status = 'pass' then 'The order of the responses rarely decides a verdict, so no action is needed.'
        when not can_fail then 'Verdicts flip with the order, but as noise would: sharpen the rubric, and keep judging both orders.'
        when is_mitigated then 'The judge favours one position. The corrected rate cancels that, so never report a rate from one order.'
        else 'The judge favours one position: judge each pair in both orders.'
    end as remedy
from checks
where check_name = 'position'

union all

select
    subject_id,
    check_name,
    case
        when has_labels and not is_referenced
            then
                'The labels cannot tell bias from quality: that needs 10 pairs where people chose the longer response,'
                || ' and 10 for the shorter.'
        when status = 'not_measured' and not has_lengths then 'Give responses or lengths to measure this.'
        when status = 'not_measured' and task = 'pointwise' and not has_labels then 'Add human scores in judge_labels to measure this.'
        when status = 'not_measured' then 'The lengths differ too little to measure this.'
        when status = 'pass' and is_referenced then 'The judge weighs length as people do, so no action is needed.'
        when status = 'pass' then 'Longer responses win about half the time; judge_labels would show whether people agree.'
        when not is_referenced then 'Length predicts who wins, which may be fair: add judge_labels to tell bias from quality.'
        when 0 between effect_low and effect_high then 'That may be chance, as its interval includes 0: label more cases to tell.'
        else 'The judge favours ' || if(effect > 0, 'longer', 'shorter') || ' responses more than people do: ' || case
            when task = 'pointwise' then 'use length_adjusted_score, and tell the rubric to ignore length.'
            when is_mitigated then 'the decision corrects for it, but tell the rubric to ignore length.'
            else 'tell the rubric to ignore length, or compare responses of similar length.'
        end
    end as remedy
from checks
where check_name = 'verbosity'

union all

select
    subject_id,
    check_name,
    case
        when has_labels and not is_referenced
            then 'The labels cannot tell bias from quality: that needs 10 pairs where people chose the format, and 10 for prose.'
        when status = 'not_measured' and task = 'pointwise'
            then 'Score the same content in several formats, under one content_id, to measure this.'
        when status = 'not_measured' and has_formats then 'No pair sets prose against another format, so there is nothing to measure.'
        when status = 'not_measured' then 'Give responses or formats to measure this.'
        when status = 'pass' and is_referenced then 'The format does not sway the judge, so no action is needed.'
        when status = 'pass' then 'Each format wins about half the time against prose; judge_labels would show whether people agree.'
        when not is_referenced then 'The format (' || format || ') goes with the verdict, which may be fair: add judge_labels to tell.'
        when 0 between effect_low and effect_high then 'That may be chance, as its interval includes 0: judge or label more cases to tell.'
        else
            'The judge ' || if(effect > 0, 'favours ', 'penalises ') || format
            || ': render all responses in one format before judging, or tell the rubric to ignore it.'
    end as remedy
from checks
where check_name = 'format'

union all

select
    subject_id,
    check_name,
    case
        when status = 'not_measured' then 'Name the judge and the models, and add unknown names to judge_model_families, to measure this.'
        when status = 'pass' then 'The judge shares no family with the models, so no action is needed.'
        when effect > effect_limit and effect_low > 0
            then 'The judge favours its own family: use a judge of another family, or a panel of several.'
        when effect is null and can_prefer_itself and has_labels
            then 'The judge rates its own family, and the labels are too few or too one-sided to check it: add a judge of another family.'
        when effect is null and can_prefer_itself
            then 'The judge rates its own family: add judge_labels or a judge of another family to check it.'
        else 'The judge rates its own family, with no bias shown so far: prefer a judge of another family for a launch.'
    end as remedy
from checks
where check_name = 'self_preference'
