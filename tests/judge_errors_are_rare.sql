{{ config(severity='warn') }}

{% set failures %}
    with off_scale as (
        select experiment_id, contract_id, criterion, count(*) as calls, min(offending_value) as example
        from {{ ref('int_judge__score_calls') }}
        where reason = 'score.off_scale'
        group by experiment_id, contract_id, criterion
    )

    select
        experiment_id,
        {{ whole_number('error_calls') }} || ' of ' || {{ whole_number('error_calls + used_calls') }} || ' calls in '
        || {{ comparison_label('winrates') }} || ' are judge errors. Repeat them: until then the win rate of '
        || coalesce(nullif(model_b, 'unknown'), 'model B') || ' could lie anywhere from '
        || {{ whole_percent('worst_case_winrate_B') }} || ' to ' || {{ whole_percent('best_case_winrate_B') }} || '.' as message
    from {{ ref('judge_winrates') }} as winrates
    where judge_error_rate > 0.05e0

    union all

    select
        uses.experiment_id,
        {{ whole_number('sum(error_calls)') }} || ' of ' || {{ whole_number('sum(error_calls + used_calls)') }} || ' scores'
        || coalesce(' in ' || nullif(uses.experiment_id, 'default'), '') || coalesce(' on "' || nullif(uses.criterion, 'default') || '"', '')
        || coalesce(' (judge ' || nullif(judge_model_id, 'unknown') || ')', '') || case
            when max(off_scale.calls) is null then ' failed or are missing. Repeat those calls.'
            else
                case when max(off_scale.calls) < sum(error_calls) then ' failed, or' else '' end || ' lie outside their scale of '
                || {{ plain_number('max(scales.low)') }} || ' to ' || {{ plain_number('max(scales.high)') }}
                || coalesce(', as ' || min(off_scale.example) || ' does', '') || '. Repeat those calls, or set the scale in judge_score_range or judge_criteria.'
        end as message
    from {{ ref('judge_scores') }} as uses
    inner join {{ ref('stg_judge__scales') }} as scales on uses.criterion = scales.criterion
    left join off_scale on {{ same_keys('uses', 'off_scale', ['experiment_id', 'contract_id', 'criterion']) }}
    group by uses.experiment_id, uses.contract_id, judge_model_id, uses.criterion
    having sum(error_calls) > 0.05e0 * sum(error_calls + used_calls)
{% endset %}
{{ explained_test(failures) }}
