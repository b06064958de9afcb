-- Scores that can be read in two ways, and were read in one.
{{ config(severity='warn') }}

{% set failures %}
    with merged as (
        select min(filename) as one, max(filename) as other
        from {{ ref('int_judge__score_calls') }}
        where status = 'used' and filename is not null
        group by {{ item_keys() | join(', ') }}, contract_id
        -- A set that is scored nightly is one run.
        having min(filename) <> max(filename) and coalesce({{ days_between('min(judged_at)', 'max(judged_at)') }}, 0) < 0.5e0
    )

    select
        'Scores of the same items in ' || min(one) || ' and ' || max(other) || ' were averaged. If these are separate runs, map'
        || ' filename or run_name to model, as in judge_score_log_columns: {model: run_name}.' as message
    from merged
    having count(*) > 0

    union all

    select 'Every score of ' || criterion || ' is 1, which is read as the worst. If it means a pass, give it range: [0, 1] in judge_criteria.' as message
    from {{ ref('stg_judge__scales') }}
    where is_all_ones

    union all

    select distinct reader_note as message from {{ ref('int_judge__score_calls') }}
    where status = 'used' and reader_note is not null
{% endset %}
{{ explained_test(failures) }}
