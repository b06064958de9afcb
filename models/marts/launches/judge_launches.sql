{{ config(meta={'empty_without': ['judge_launch_goals']}) }}
{% set same_models = 'partition by incumbent_model, candidate_model' %}

with launches as (
    select
        *,
        {% for verdict in ['ship', 'hold', 'do_not_ship', 'cannot_tell'] %}
            sum(if(verdict = '{{ verdict }}', 1, 0)) over ({{ same_models }}) - if(verdict = '{{ verdict }}', 1, 0) as others_{{ verdict }},
        {% endfor %}
        count(*) over ({{ same_models }}) - 1 as others
    from {{ ref('judge_launch_goals') }}
    where is_chosen_goal and criterion is null
),

counted as (
    select
        *,
        concat_ws(
            ', ',
            {% for verdict in ['ship', 'hold', 'do_not_ship', 'cannot_tell'] %}
                {{ whole_number('nullif(others_' ~ verdict ~ ', 0)') }} || ' {{ verdict | replace('_', ' ') }}'{{ ',' if not loop.last }}
            {% endfor %}
        ) as other_verdicts
    from launches
)

select
    launch_id,
    {{ launch_keys() | join(', ') }},
    goal,
    verdict,
    is_ready_to_ship,
    blocking_gates,
    waived_gates,
    headline,
    reason,
    next_step,
    objections,
    nullif(concat_ws(' ', case
        when others > 0 and 'unknown' not in (incumbent_model, candidate_model)
            then {{ sentences("'launch.met_elsewhere'", named(others=counted('others', 'other experiment'), verdicts='other_verdicts')) }}
    end, caveats), '') as caveats,
    has_pairs,
    has_scores,
    criterion_count,
    cast(row_number() over (order by answer_rank) as bigint) as answer_rank,
    planned_pairs,
    reached_pairs,
    chance_of_win,
    stop_reason,
    {{ qualified('counted', ['headline_code', 'findings', 'unseen_loss', 'cost_ratio', 'latency_ratio', 'costs', 'standing', 'obstacle']) }}
from counted
cross join {{ all_templates(ref('int_judge__messages')) }}
