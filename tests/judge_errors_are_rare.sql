{{ config(severity='warn') }}

{% set failures %}
    select
        cast(error_calls as {{ string_type() }}) || ' of ' || cast(error_calls + used_calls as {{ string_type() }}) || ' calls in '
        || {{ comparison_label('winrates') }} || ' are judge errors. Repeat them: until then the rate could lie'
        || ' anywhere from worst_case_winrate_B to best_case_winrate_B.' as message
    from {{ ref('judge_winrates') }} as winrates
    where judge_error_rate > 0.05e0

    union all

    select
        cast(sum(error_calls) as {{ string_type() }}) || ' of ' || cast(sum(error_calls + used_calls) as {{ string_type() }}) || ' scores' || coalesce(' in ' || nullif(experiment_id, 'default'), '')
        || coalesce(' on ' || nullif(uses.criterion, 'default'), '') || coalesce(' (judge ' || nullif(judge_model_id, 'unknown') || ')', '')
        || ' failed, are missing or lie outside their scale, which is ' || {{ plain_number('max(scales.low)') }} || ' to ' || {{ plain_number('max(scales.high)') }}
        || '. Repeat the calls, or set judge_score_range or a range in judge_criteria.' as message
    from {{ ref('judge_scores') }} as uses
    inner join {{ ref('stg_judge__scales') }} as scales on uses.criterion = scales.criterion
    group by experiment_id, contract_id, judge_model_id, uses.criterion
    having sum(error_calls) > 0.05e0 * sum(error_calls + used_calls)
{% endset %}
{{ explained_test(failures) }}
