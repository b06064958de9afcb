{{ config(severity='warn') }}

{% set failures %}
    select
        comparison_id,
        cast(error_calls as string) || ' of ' || cast(error_calls + used_calls as string) || ' calls in '
        || {{ comparison_label() }} || ' are judge errors. Repeat them: until then the rate could lie'
        || ' anywhere from worst_case_winrate_B to best_case_winrate_B.' as message
    from {{ ref('judge_winrates') }}
    where judge_error_rate > 0.05e0
{% endset %}
{{ explained_test(failures) }}
