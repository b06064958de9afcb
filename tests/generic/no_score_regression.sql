{# Fails with the score comparisons that block a launch, or if there is nothing to compare. See docs/scores.md. #}
{% test no_score_regression(model, experiment_id=none, criterion=none, fail_on='regression') %}
    {%- set fail_on = mirror_judge.checked_word('fail_on', fail_on, {'words': ['regression', 'not_non_inferior']}) %}
    {%- set failures %}
        with comparisons as (
            select * from {{ model }}
            where true
                {%- for key, value in [('experiment_id', experiment_id), ('criterion', criterion)] if value is not none %}
                and {{ key }} = {{ mirror_judge.quote_text(value) }}
                {%- endfor %}
        )

        select experiment_id || ': ' || report as message
        from comparisons
        where
            decision = 'insufficient_data'
            {%- if fail_on == 'regression' %}
            or {{ 'is_firm_regression' if criterion is none else 'is_regression' }}
            or (not has_baseline and decision in ('A_better', 'B_better'))
            {%- else %}
            or not is_non_inferior or (not has_baseline and decision <> 'equivalent')
            {%- endif %}

        union all

        select 'There is nothing to compare. Check the experiment_id and criterion against judge_score_comparisons.' as message
        from (select count(*) as found from comparisons) as counted
        where found = 0
    {%- endset %}
    {{ mirror_judge.explained_test(failures, can_skip_models=true) }}
{% endtest %}
