-- Version 2 had no launches. These are the answers that its `check` gave.
with parts as (
    select
        experiment_id, incumbent_model, candidate_model, criterion, true as is_pairs, goal, headline, next_step, blocking_gates, answer_rank,
        case
            when decision = 'insufficient_data' then 'cannot_tell'
            when is_candidate_worse then 'do_not_ship'
            when is_ready_to_ship or goal = 'no_regression' then 'ship'
            else 'hold'
        end as verdict
    from judge_decisions, (values ('better'), ('no_worse'), ('no_regression')) as goals (goal)
    where is_primary

    union all

    select
        experiment_id, model_a, model_b, criterion, false, goal, headline, null, null, answer_rank,
        case
            when not has_baseline and (decision = 'equivalent' or (decision = 'inconclusive' and goal <> 'no_worse')) then 'ship'
            when not has_baseline then 'cannot_tell'
            when is_firm_regression or (is_regression and goal = 'no_worse') then 'do_not_ship'
            when decision = 'insufficient_data' then 'cannot_tell'
            when goal = 'no_worse' and not is_non_inferior then 'hold'
            else 'ship'
        end
    from judge_score_comparisons, (values ('better'), ('no_worse'), ('no_regression')) as goals (goal)
),

launches as (
    select
        experiment_id, incumbent_model, candidate_model, goal, criterion, bool_or(is_pairs) as has_pairs, bool_or(not is_pairs) as has_scores,
        count(distinct criterion) as criterion_count,
        arg_min(parts, (list_position(['do_not_ship', 'hold', 'cannot_tell', 'ship'], verdict), not is_pairs, answer_rank)) as worst
    from parts
    group by experiment_id, incumbent_model, candidate_model, goal, rollup (criterion)
)

select
    left(md5(concat_ws('|', experiment_id, incumbent_model, candidate_model)), 16) as launch_id, * exclude (worst),
    goal = if(has_pairs, 'better', 'no_regression') as is_chosen_goal, worst.verdict, worst.verdict = 'ship' as is_ready_to_ship,
    worst.blocking_gates, null::varchar as waived_gates, worst.headline, null::varchar as reason, worst.next_step,
    null::varchar as objections, null::varchar as caveats, null::bigint as planned_pairs, null::bigint as reached_pairs,
    null::double as chance_of_win, null::varchar as stop_reason,
    row_number() over (order by worst.verdict = 'ship' desc, not has_pairs, worst.answer_rank, goal, criterion) as answer_rank
from launches
