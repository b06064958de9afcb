{{ config(meta={'empty_without': ['judge_launch_goals']}) }}
{% set same_models = 'partition by goals.incumbent_model, goals.candidate_model' %}

with launches as (
    select
        goals.*,
        coalesce({{ message('why.lost_group', group="lost.group_by || ' = ' || lost.group_value") }}, goals.obstacle) as doubt,
        count(*) over ({{ same_models }}) - 1 as others,
        row_number() over ({{ same_models }} order by is_ready_to_ship asc, lost.finding is null asc, goals.answer_rank desc) as place
    from {{ ref('judge_launch_goals') }} as goals
    left join {{ ref('judge_groups') }} as lost on goals.launch_id = lost.launch_id and lost.answer_rank = 1 and lost.finding = 'lost'
    where goals.is_chosen_goal and goals.criterion is null
),

-- A launch that may ship names the experiments that hold the same two models.
held as (
    select
        incumbent_model as held_incumbent,
        candidate_model as held_candidate,
        {{ joined("case when place <= 3 then experiment_id || ' (' || doubt || ')' end", ', ', 'experiment_id') }}
        || {{ and_more('count(*) - 3') }} as experiments
    from launches
    where not is_ready_to_ship
    group by incumbent_model, candidate_model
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
    nullif(concat_ws(chr(10), case
        when others > 0 and 'unknown' not in (incumbent_model, candidate_model) then {{ sentences(
            "if(experiments is not null, 'launch.held_elsewhere', 'launch.met_elsewhere')",
            named(others=counted('others', 'other experiment'), held='experiments')
        ) }}
    end, caveats), '') as caveats,
    has_pairs,
    has_scores,
    criterion_count,
    cast(row_number() over (order by answer_rank) as bigint) as answer_rank,
    {{ qualified('launches', ['planned_pairs', 'reached_pairs', 'chance_of_win', 'stop_reason', 'headline_code']) }},
    {{ qualified('launches', ['findings', 'unseen_loss', 'cost_ratio', 'latency_ratio', 'costs', 'standing', 'obstacle']) }}
from launches
left join held
    on launches.is_ready_to_ship and launches.incumbent_model = held.held_incumbent and launches.candidate_model = held.held_candidate
cross join {{ all_templates(ref('int_judge__messages')) }}
