-- The interval must not lie below the criterion's minimum. This needs no baseline.
select
    comparison_id,
    case
        when coalesce(min_score, min_pass_rate) is null then 'not_applicable'
        when has_no_direction then 'not_applicable'
        when mean_score_high < min_score or pass_rate_high < min_pass_rate then 'block'
        when model_a is null and (scored_items < {{ min_prompts() }} or 5 * scored_items < 4 * total_items) then 'unknown'
        else 'pass'
    end as status,
    coalesce(nullif(concat_ws(
        ' ',
        'On a scale from 0 to 1, ' || model_b || ' scores ' || {{ plain_number('mean_score') }} || ' ({{ level_text() }} interval '
        || {{ plain_number('mean_score_low') }} || ' to ' || {{ plain_number('mean_score_high') }} || '), and min_score is '
        || {{ plain_number('min_score') }} || '.',
        model_b || ' passes ' || {{ rate_text('pass_rate') }} || ', and min_pass_rate is ' || {{ percent('min_pass_rate') }} || '.',
        case
            when coalesce(min_score, min_pass_rate) is not null
                then {{ whole_number('scored_items') }} || ' of ' || {{ counted('total_items', 'item') }} || ' have a score.'
        end
    ), ''), 'It has no minimum in judge_criteria.') as evidence,
    if(
        mean_score_high < min_score or pass_rate_high < min_pass_rate, 'Read the items that failed, and mend the model.',
        'Score at least {{ min_prompts() }} items, and those that failed again.'
    ) as remedy,
    case
        when min_score between mean_score and mean_score_high or min_pass_rate between pass_rate and pass_rate_high
            then 'It is not above its minimum, though that may be chance.'
    end as caveat
from {{ ref('int_judge__score_subjects') }} as subjects
inner join {{ ref('stg_judge__scales') }} as scales on subjects.criterion = scales.criterion
