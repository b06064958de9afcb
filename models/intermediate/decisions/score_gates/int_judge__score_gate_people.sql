-- Corrected by people's scores, the candidate must not be worse. A few labels can show a loss, and clear nothing.
with compared as (
    select
        *,
        (human_z < 0 or not is_oriented)
        and if(human_corrected_difference is null, 10, 1) * tests * {{ normal_p_value('human_z') }} < {{ significance_level() }} as is_lost,
        human_z is null and labels_B >= {{ min_prompts() }} and mean_residual_B < -0.25e0 as is_overrated
    from {{ ref('int_judge__score_outcomes') }}
)

select
    comparison_id,
    case when is_lost or is_overrated then 'block' when human_corrected_difference is null then 'unknown' else 'pass' end as status,
    case
        when is_overrated
            then
                'On a scale from 0 to 1, people score ' || model_b || ' ' || {{ plain_number('-mean_residual_B') }}
                || ' lower than the judge does, and ' || model_a || ' has too few labels to compare.'
        when is_lost or human_corrected_difference is not null
            then
                'Corrected by human labels, the difference is ' || {{ plain_number('people_difference') }} || coalesce(
                    ' ({{ level_text() }} interval ' || {{ plain_number('human_corrected_difference_low') }} || ' to '
                    || {{ plain_number('human_corrected_difference_high') }} || ')', ''
                ) || ' on a scale from 0 to 1.'
        else 'Under 30 items of each model have a label.'
    end as evidence,
    if(
        human_corrected_difference is null, 'Label at least 30 items of each model, drawn at random.',
        'Trust the labels if they are a random sample, and revise the judge with judge_disagreements.'
    ) as remedy,
    '' as caveat
from compared
