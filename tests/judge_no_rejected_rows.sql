{% set failures %}
    with shares as (
        select
            *,
            sum(case when status = 'rejected' then row_count else 0 end) over (partition by input_name)
            / sum(row_count) over (partition by input_name) as rejected_share
        from {{ ref('judge_row_accounting') }}
    ),

    spans as (
        select
            scales.criterion,
            scales.low,
            scales.high,
            {{ clip('min(scores.given_score)', '-1e15', '1e15') }} as lowest,
            {{ clip('max(scores.given_score)', '-1e15', '1e15') }} as highest
        from {{ ref('stg_judge__scales') }} as scales
        inner join {{ ref('stg_judge__score_log') }} as scores on scales.criterion = scores.criterion
        where scales.is_misfit
        group by scales.criterion, scales.low, scales.high
    ),

    misfits as (
        select *, {{ message('score.misfit', subject="coalesce(nullif(criterion, 'default'), 'the log')") }} as reason from spans
    ),

    rejected as (
        select shares.*, {{ qualified('misfits', ['criterion', 'low', 'high', 'lowest', 'highest']) }}
        from shares
        left join misfits on shares.reason = misfits.reason
        where status = 'rejected' and rejected_share > {{ number_setting('judge_max_rejected_share') }}
    )

    select
        input_name,
        {{ accounting_message('input_name', 'row_count', 'status', 'reason', 'example_value') }}
        || ' Fix the rows, or raise judge_max_rejected_share.'
        || ' judge_row_accounting counts them, and judge_calls shows those of the log.' as message
    from rejected
    where criterion is null

    union all

    -- One wrong scale is one fault, however many criteria have it.
    select
        input_name,
        'The scores' || coalesce(' of ' || {{ joined("nullif(criterion, 'default')", ', ', 'criterion') }}, '') || ' lie between '
        || {{ plain_number('min(lowest)') }} || ' and ' || {{ plain_number('max(highest)') }} || ', but their scale is taken to be '
        || {{ plain_number('low') }} || ' to ' || {{ plain_number('high') }} || '. Set the true scale, as in judge_score_range: ['
        || {{ plain_number('min(lowest)') }} || ', ' || {{ plain_number('max(highest)') }} || '], or a range for each in judge_criteria.' as message
    from rejected
    where criterion is not null
    group by input_name, low, high
{% endset %}
{{ explained_test(failures) }}
