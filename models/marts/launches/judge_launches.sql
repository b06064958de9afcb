{{ config(meta={'empty_without': ['judge_launch_goals']}) }}
{% set same_models = 'partition by incumbent_model, candidate_model' %}

with launches as (
    select
        *,
        count(*) over ({{ same_models }}) - 1 as others,
        row_number() over ({{ same_models }} order by answer_rank desc) as place_from_last
    from {{ ref('judge_launch_goals') }}
    where is_chosen_goal and criterion is null
),

held as (
    select
        incumbent_model as held_incumbent,
        candidate_model as held_candidate,
        {{ joined("case when place_from_last <= 3 then experiment_id || ' (' || obstacle || ')' end", ', ', 'experiment_id') }}
        || {{ and_more('count(*) - 3') }} as experiments
    from launches
    where not is_ready_to_ship
    group by incumbent_model, candidate_model
)

select
    {{ qualified('launches', ['launch_id'] + launch_keys() + ['goal', 'verdict', 'is_ready_to_ship']) }},
    {{ qualified('launches', ['blocking_gates', 'waived_gates', 'headline', 'reason', 'next_step', 'objections']) }},
    nullif(concat_ws(chr(10), case
        when others > 0 and 'unknown' not in (incumbent_model, candidate_model) then {{ sentences(
            "if(is_ready_to_ship and experiments is not null, 'launch.held_elsewhere', 'launch.met_elsewhere')",
            named(others=counted('others', 'other experiment'), held='experiments')
        ) }}
    end, caveats), '') as caveats,
    {{ qualified('launches', ['has_pairs', 'has_scores', 'criterion_count']) }},
    cast(row_number() over (order by answer_rank) as bigint) as answer_rank,
    {{ qualified('launches', ['planned_pairs', 'reached_pairs', 'chance_of_win', 'stop_reason']) }},
    {{ qualified('launches', ['headline_code', 'findings', 'unseen_loss', 'cost_ratio', 'latency_ratio']) }},
    {{ qualified('launches', ['costs', 'standing', 'obstacle']) }}
from launches
left join held on launches.incumbent_model = held.held_incumbent and launches.candidate_model = held.held_candidate
cross join {{ all_templates(ref('int_judge__messages')) }}
