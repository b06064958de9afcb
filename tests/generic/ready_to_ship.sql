{# For a model over judge_decisions. See docs/macros.md. #}
{% test ready_to_ship(model, experiment_id=none, fail_on='not_ready', criterion=none) %}
    {%- set goals = {'not_ready': none, 'worse': 'no_regression'} %}
    {%- set goal = goals[mirror_judge.checked_word('fail_on', fail_on, {'words': goals | list})] %}
    {{ mirror_judge.held_launches(model, ['incumbent_model', 'candidate_model'], experiment_id, criterion, goal) }}
{% endtest %}
