{{ config(severity='warn') }}

{% set failures %}
    select
        cast(error_calls as string) || ' of ' || cast(error_calls + used_calls as string) || ' calls in '
        || {{ comparison_label() }} || ' are judge errors. Repeat them: until then the rate could lie'
        || ' anywhere from worst_case_winrate_B to best_case_winrate_B.' as message
    from {{ ref('judge_winrates') }}
    where judge_error_rate > 0.05e0

    union all

    select
        cast(sum(error_count) as string) || ' of ' || cast(sum(call_count) as string) || ' scores in ' || experiment_id
        || ' (judge ' || judge_model_id || ') are missing or outside judge_score_range, which is'
        || ' {{ setting('judge_score_range') | join(' to ') }}. Set it to the scale of your scores, or repeat the calls.' as message
    from {{ ref('int_judge__contract_use') }}
    where task = 'pointwise'
    group by experiment_id, contract_id, judge_model_id, criterion
    having sum(error_count) > 0.05e0 * sum(call_count)
{% endset %}
{{ explained_test(failures) }}
