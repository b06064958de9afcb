{#
    The failures of a generic test: the launches that `mirror-judge check` would not pass, among those that the tested model has rows of.
    `models` names its columns for the incumbent and the candidate. Without a `goal`, each launch has its chosen one.
#}
{% macro held_launches(model, models, experiment_id=none, criterion=none, goal=none) %}
    {%- set failures %}
        with launches as (
            select * from {{ ref('mirror_judge', 'judge_launch_goals') }} as goals
            where
                {{ 'is_chosen_goal' if goal is none else 'goal = ' ~ mirror_judge.quote_text(goal) }}
                and criterion {{ 'is null' if criterion is none else '= ' ~ mirror_judge.quote_text(criterion) }}
                {%- if experiment_id is not none %}
                and experiment_id = {{ mirror_judge.quote_text(experiment_id) }}
                {%- endif %}
        ),

        tested_rows as (select * from {{ model }}),

        -- A launch without an incumbent has only a minimum to meet.
        tested as (
            select distinct launches.launch_id
            from launches
            inner join tested_rows on launches.experiment_id = tested_rows.experiment_id
            where launches.incumbent_model is null
                or (launches.incumbent_model = tested_rows.{{ models[0] }} and launches.candidate_model = tested_rows.{{ models[1] }})
        )

        select concat_ws(' ', experiment_id || ':', headline, reason, 'Next: ' || next_step) as message
        from launches
        inner join tested on launches.launch_id = tested.launch_id
        where not is_ready_to_ship

        union all

        select 'There is no launch to test. Check the arguments against the tested model and judge_launches.' as message
        from (select count(*) as found from tested) as counted
        where found = 0
    {%- endset %}
    {{ mirror_judge.explained_test(failures, can_skip_models=true) }}
{% endmacro %}
