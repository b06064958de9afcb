{# Fails with the launches that may not go ahead, or if there is none to read. See docs/macros.md. #}
{% test ready_to_launch(model, experiment_id=none) %}
    {%- set failures %}
        
        with launches as (
            select * from {{ model }}
        {% if experiment_id is not none %}where experiment_id = {{ mirror_judge.quote_text(experiment_id) }}{% endif %}
        )

        select concat_ws(' ', experiment_id || ':', headline, reason, 'Next: ' || next_step) as message
        from launches
        where not is_ready_to_ship

        union all

        select 'There is no launch to test. Check the experiment_id against judge_launches.' as message
        from (select count(*) as found from launches) as counted
        where found = 0
    {%- endset %}
    {{ mirror_judge.explained_test(failures, can_skip_models=true) }}
{% endtest %}
