{# For a model over judge_launches. See docs/macros.md. #}
{% test ready_to_launch(model, experiment_id=none) %}
    {{ mirror_judge.held_launches(model, ['incumbent_model', 'candidate_model'], experiment_id) }}
{% endtest %}
