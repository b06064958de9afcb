{{ config(meta={'empty_without': ['judge_launch_goals']}) }}
{% set same_models = 'partition by goals.incumbent_model, goals.candidate_model' %}

with launches as (
    select
        goals.*,
        coalesce({{ message('why.lost_group', group="lost.group_by || ' = ' || lost.group_value") }}, goals.obstacle) as doubt,
        count(*) over ({{ same_models }}) - 1 as others,
        row_number() over ({{ same_models }} order by lost.finding is null asc, goals.answer_rank desc) <= 3 as is_named
    from {{ ref('judge_launch_goals') }} as goals
    left join {{ ref('judge_groups') }} as lost on goals.launch_id = lost.launch_id and lost.answer_rank = 1 and lost.finding = 'lost'
    where goals.is_chosen_goal and goals.criterion is null
),

held as (
    select
        ships.launch_id as ship_id,
        {{ joined("if(other.is_named, other.experiment_id || ' (' || other.doubt || ')', null)", ', ', 'other.experiment_id') }}
        || {{ and_more('count(*) filter (where not other.is_named)') }} as experiments
    from launches as ships
    inner join launches as other on {{ same_keys('ships', 'other', ['incumbent_model', 'candidate_model']) }}
    where ships.is_ready_to_ship and ships.launch_id <> other.launch_id and other.doubt is not null
    group by ships.launch_id
)

select
    {{ qualified('launches', ['launch_id'] + launch_keys() + ['goal', 'verdict', 'is_ready_to_ship']) }},
    {{ qualified('launches', ['blocking_gates', 'waived_gates', 'headline', 'reason', 'next_step', 'objections']) }},
    nullif(concat_ws(chr(10), case
        when others > 0 and 'unknown' not in (incumbent_model, candidate_model) then {{ sentences(
            "if(experiments is not null, 'launch.held_elsewhere', 'launch.met_elsewhere')",
            named(others=counted('others', 'other experiment'), held='experiments')
        ) }}
    end, caveats), '') as caveats,
    {{ qualified('launches', ['has_pairs', 'has_scores', 'criterion_count']) }},
    cast(row_number() over (order by answer_rank) as bigint) as answer_rank,
    {{ qualified('launches', ['planned_pairs', 'reached_pairs', 'chance_of_win', 'stop_reason', 'headline_code']) }},
    {{ qualified('launches', ['findings', 'unseen_loss', 'cost_ratio', 'latency_ratio', 'costs', 'standing', 'obstacle']) }}
from launches
left join held on launches.launch_id = held.ship_id
cross join {{ all_templates(ref('int_judge__messages')) }}
