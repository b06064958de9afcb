-- It must be known whether a high score is good.
select
    subjects.comparison_id,
    if(scales.has_no_direction, 'block', 'pass') as status,
    if(
        scales.has_no_direction,
        'The name suggests that a high score may be bad, and nothing in the inputs says which way it runs.',
        if(scales.lower_is_better, 'A lower score is better.', 'A higher score is better.')
    ) as evidence,
    {{ direction_remedy('subjects.criterion') }} as remedy,
    '' as caveat
from {{ ref('int_judge__score_subjects') }} as subjects
inner join {{ ref('stg_judge__scales') }} as scales on subjects.criterion = scales.criterion
where subjects.model_a is not null or scales.has_no_direction
