-- Scores that can be read in two ways, and were read in one.
{{ config(severity='warn') }}

{% set failures %}
    select 'Every score of ' || criterion || ' is 1, which is read as the worst. If it means a pass, give it range: [0, 1] in judge_criteria.' as message
    from {{ ref('stg_judge__scales') }}
    where is_all_ones

    union all

    select 'Nothing says whether a high ' || criterion || ' score is good or bad. ' || {{ message('direction.set', quoted=yaml_escaped('criterion')) }} as message
    from {{ ref('stg_judge__scales') }}
    where has_no_direction

    union all

    select distinct reader_note as message from {{ ref('int_judge__score_calls') }}
    where status = 'used' and reader_note is not null
{% endset %}
{{ explained_test(failures) }}
