-- Scores that can be read in two ways, and were read in one.
{{ config(severity='warn') }}

{% set failures %}
    select distinct
        scores.experiment_id,
        case
            when is_all_ones
                then 'Every score of ' || scales.criterion || ' is 1, which is read as the worst. If it means a pass, give it range: [0, 1] in judge_criteria.'
            else 'Nothing says whether a high ' || scales.criterion || ' score is good or bad. '
                || {{ message('direction.set', quoted=yaml_escaped('scales.criterion')) }}
        end as message
    from {{ ref('stg_judge__scales') }} as scales
    inner join {{ ref('stg_judge__score_log') }} as scores on scales.criterion = scores.criterion
    where is_all_ones or has_no_direction

    union all

    select distinct
        experiment_id,
        reader_note as message
    from {{ ref('int_judge__score_calls') }}
    where status = 'used' and reader_note is not null
{% endset %}
{{ explained_test(failures) }}
