{# Fails with the primary decisions that block a launch, or if there is no decision to read. See docs/macros.md. #}
{% test ready_to_ship(model, experiment_id=none, fail_on='not_ready', criterion=none) %}
    {%- set fail_on = mirror_judge.checked_word('fail_on', fail_on, {'words': ['not_ready', 'worse']}) %}
    {%- set failures %}
        with decisions as (
            select * from {{ model }}
            where is_primary
                {%- for key, value in [('experiment_id', experiment_id), ('criterion', criterion)] if value is not none %}
                and {{ key }} = {{ mirror_judge.quote_text(value) }}
                {%- endfor %}
        )

        select experiment_id || ': ' || report as message
        from decisions
        where {{ 'is_candidate_worse' if fail_on == 'worse' else 'not is_ready_to_ship' }}

        union all

        select 'There is no decision to test. Check the experiment_id and criterion against judge_decisions.' as message
        from (select count(*) as found from decisions) as counted
        where found = 0
    {%- endset %}
    {{ mirror_judge.explained_test(failures, can_skip_models=true) }}
{% endtest %}
