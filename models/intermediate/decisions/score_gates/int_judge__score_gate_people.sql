-- Corrected by people's scores, the candidate must not be worse.
select
    comparison_id,
    case
        when human_z is null then 'unknown'
        when (human_z < 0 or not is_oriented) and tests * {{ normal_p_value('human_z') }} < {{ significance_level() }} then 'block'
        else 'pass'
    end as status,
    coalesce(
        'Corrected by human labels, the difference is ' || {{ plain_number('human_corrected_difference') }}
        || ' ({{ level_text() }} interval '
        || {{ plain_number('human_corrected_difference_low') }} || ' to ' || {{ plain_number('human_corrected_difference_high') }}
        || ') on a scale from 0 to 1.',
        'Under 30 items of each model have a label.'
    ) as evidence,
    if(
        human_z is null, 'Label at least 30 items of each model, drawn at random.',
        'Trust the labels if they are a random sample, and revise the judge with judge_disagreements.'
    ) as remedy,
    '' as caveat
from {{ ref('int_judge__score_outcomes') }}
