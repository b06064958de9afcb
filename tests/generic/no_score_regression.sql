{# For a model over judge_score_comparisons. See docs/macros.md. #}
{% test no_score_regression(model, experiment_id=none, criterion=none, fail_on='regression') %}
    {%- set goals = {'regression': 'no_regression', 'not_non_inferior': 'no_worse'} %}
    {%- set goal = goals[mirror_judge.checked_word('fail_on', fail_on, {'words': goals | list})] %}
    {{ mirror_judge.held_launches(model, ['model_a', 'model_b'], experiment_id, criterion, goal) }}
{% endtest %}
