{{ config(meta={'empty_without': ['int_judge__launch_parts']}) }}
{% set keys = ['launch_id', 'goal', 'scope'] %}
{% set any_may_win = "goal = 'better' and not " ~ flag_setting('judge_primary_criteria') %}

with launches as (
    select
        {{ (keys + launch_keys()) | join(', ') }},
        min(candidate) as candidate,
        min(incumbent) as incumbent,
        max(has_pairs) as has_pairs,
        max(is_oriented) as is_oriented,
        max(not is_pairs) as has_scores,
        max(decides and is_won) as has_a_win,
        max(decides and leads_by_length and not is_better) as leads_by_length,
        max(case when decides then gain_z end) as best_z,
        max(standing) as standing,
        greatest(0, max(case when decides then unseen_loss end)) + 0 * max(unseen_loss) as unseen_loss,
        max(decides and unseen_loss > if(is_pairs, margin / 2, margin)) as could_hide_a_loss,
        max(case when decides and is_worse then if(is_pairs, margin / 2, margin) end) as used_margin,
        count(distinct criterion) as criterion_count,
        max(planned_pairs) as planned_pairs,
        max(due_pairs + 0 * planned_pairs) as reached_pairs,
        -- Where any criterion may be the win, the run goes on while one has a chance. Else every deciding one needs it.
        if({{ any_may_win }}, max(chance_of_win), min(case when decides then chance_of_win end)) as chance_of_win,
        {% for name, states in [('is_behind', "'behind'"), ('is_hopeless', "'behind', 'futile'")] %}
            if({{ any_may_win }}, min(progress in ({{ states }})), max(decides and progress in ({{ states }}))) as {{ name }},
        {% endfor %}
        min(case when decides then progress = 'ahead' end) as is_ahead,
        min(progress = 'finished') as is_finished
    from {{ ref('int_judge__launch_parts') }}
    group by {{ (keys + launch_keys()) | join(', ') }}
),

findings as (
    select
        findings.*,
        obstacles.template as obstacle,
        if(launches.criterion_count > 1, {{ on_criterion('criterion') }}, '') as about,
        -- The firmest objection leads. Where the evidence is too little or unlike, the gate that says how comes first.
        row_number() over (
            partition by {{ qualified('findings', keys) }}
            order by
                status = 'block' desc, kind = 'loss' desc, kind = 'hold' desc,
                status = 'block' and gate in ('coverage', 'criteria', 'same_test', 'direction') desc, decides desc, gate_order asc,
                criterion asc, claim_id asc
        ) as place
    from {{ ref('int_judge__launch_findings') }} as findings
    inner join launches on {{ same_keys('findings', 'launches', keys) }}
    left join {{ ref('int_judge__messages') }} as obstacles on 'why.' || findings.gate = obstacles.code
),

ranked as (
    select
        *,
        place = min(place) over (partition by {{ keys | join(', ') }}, gate, status) as is_first_of_gate,
        place = min(place) over (partition by {{ keys | join(', ') }}, caveat) as is_first_of_caveat,
        count(*) over (partition by {{ keys | join(', ') }}, caveat) > 1 as is_shared_caveat
    from findings
),

summed as (
    select
        {{ keys | join(', ') }},
        {% for status in ['block', 'waived'] %}
            {{ joined("case when status = '" ~ status ~ "' and is_first_of_gate then gate end", ', ', 'gate_order') }}
                as {{ status }}_gates,
        {% endfor %}
        {% for column in ['about || evidence', 'remedy', 'kind', 'criterion', 'is_goal_gate', 'decides', 'obstacle'] %}
            max(case when place = 1 and status = 'block' then {{ column }} end) as first_{{ column.split()[-1] }},
        {% endfor %}
        {{ joined("case when status = 'block' and place > 1 then about || evidence end", ' ', 'place') }} as objections,
        max(status = 'block' and {{ could_more_pairs_clear('gate') }}) as needs_more_pairs,
        min_by(about || evidence, place) filter (where status = 'pass' and (is_goal_gate or gate = 'minimum')) as support,
        {{ joined("case when status = 'waived' then about || evidence end", ' ', 'place') }} as waivers,
        {{ joined("case when is_first_of_caveat then if(is_shared_caveat, '', about) || caveat end", '\n', 'place') }} as doubts
    from ranked
    group by {{ keys | join(', ') }}
),

changes as (
    select
        launch_id as changed_id,
        if(is_whole, '', criterion) as changed_scope,
        count(distinct case change when 'broke' then item_id end) as broken_items,
        count(distinct case change when 'fixed' then item_id end) as fixed_items
    from {{ ref('judge_changed_items') }}
    cross join (values (true), (false)) as scopes (is_whole)
    where change in ('broke', 'fixed')
    group by launch_id, if(is_whole, '', criterion)
),

-- Each column is named once, for its gravest group, and at most three are.
groups_by_column as (
    select
        launch_id,
        min_by(criterion, answer_rank) as criterion,
        min_by(description, answer_rank) as remark,
        row_number() over (partition by launch_id order by min(answer_rank)) as place,
        sum(count(*)) over (partition by launch_id) as found_groups,
        least(3, count(*) over (partition by launch_id)) as named_groups
    from {{ ref('judge_groups') }}
    group by launch_id, group_by
),

things_to_say as (
    select
        launch_id,
        criterion,
        concat_ws(' ', remark, case
            when place = named_groups and found_groups > named_groups
                then {{ message('group.more', more=whole_number('found_groups - named_groups')) }}
        end) as remark,
        place
    from groups_by_column
    where place <= 3
    union all
    select
        launch_id,
        criterion,
        remark,
        4 as place
    from {{ ref('int_judge__remarks') }}
),

remarks as (
    select
        launch_id as remarked_id,
        if(is_whole, '', criterion) as remarked_scope,
        {{ joined('remark', ' ', 'place') }} as remarks
    from things_to_say
    cross join (values (true), (false)) as scopes (is_whole)
    where is_whole or criterion <> ''
    group by launch_id, if(is_whole, '', criterion)
),

judged as (
    select
        launches.*,
        {{ qualified('costs', ['cost_ratio', 'latency_ratio']) }},
        {{ qualified('changes', ['broken_items', 'fixed_items']) }},
        remarks.remarks,
        {{ qualified('summed', ['block_gates', 'waived_gates', 'first_obstacle', 'first_evidence', 'first_remedy', 'first_criterion']) }},
        {{ qualified('summed', ['first_is_goal_gate', 'objections', 'support', 'waivers', 'doubts']) }},
        case
            when summed.block_gates is null then 'ship'
            when summed.first_kind = 'unclear' then 'cannot_tell'
            -- A win with a loss elsewhere is a trade that the team may accept.
            when summed.first_kind = 'loss' and (summed.first_decides or launches.goal <> 'better' or not launches.has_a_win)
                then 'do_not_ship'
            else 'hold'
        end as verdict,
        case
            when launches.is_finished then 'finished'
            when launches.is_behind or (launches.is_ahead and not summed.needs_more_pairs) then 'decided'
            when launches.is_hopeless then 'futile'
        end as stop_reason
    from launches
    inner join summed on {{ same_keys('launches', 'summed', keys) }}
    left join changes on launches.launch_id = changes.changed_id and launches.scope = changes.changed_scope
    left join remarks on launches.launch_id = remarks.remarked_id and launches.scope = remarks.remarked_scope
    left join {{ ref('int_judge__costs') }} as costs on launches.launch_id = costs.costed_id
),

worded as (
    select
        *,
        case
            when verdict = 'ship' and not is_oriented then 'ship.either'
            when verdict = 'ship' and incumbent is null then 'ship.minimum'
            when verdict = 'ship' and goal = 'no_regression' and could_hide_a_loss then 'ship.unseen_loss'
            when verdict = 'ship' and goal = 'no_regression' and has_a_win then 'ship.ahead'
            when verdict = 'ship' then if(goal = 'no_worse' and used_margin is not null, 'ship.small_loss', 'ship.' || goal)
            when verdict = 'cannot_tell' and not is_oriented then 'launch.no_baseline'
            when verdict = 'cannot_tell' then if(incumbent is null, 'launch.unclear_alone', 'launch.unclear')
            when verdict = 'do_not_ship' then if(first_criterion = 'default', 'launch.worse', 'launch.worse_on')
            when first_is_goal_gate and goal = 'better' then if(leads_by_length, 'hold.length', 'hold.no_win')
            when first_is_goal_gate and goal = 'no_worse' then 'hold.open_loss'
            when first_is_goal_gate then if(broken_items > fixed_items, 'hold.broke', 'hold.likely_loss')
            else if(has_a_win, 'hold.leads', 'hold.blocked')
        end as headline_code,
        concat_ws(
            ' ', case when cost_ratio < 0.995e0 then 'cost.less' when cost_ratio > 1.005e0 then 'cost.more' end,
            case when latency_ratio < 0.995e0 then 'cost.faster' when latency_ratio > 1.005e0 then 'cost.slower' end
        ) as cost_codes,
        {{ named(
            candidate='candidate', incumbent='incumbent', name='first_criterion', obstacle='first_obstacle', waived='waived_gates',
            planned=counted('planned_pairs', 'pair'), unseen=points('unseen_loss'),
            margin=points('used_margin'), broke=counted('broken_items', 'case'), fixed=whole_number('fixed_items'),
            cost=whole_percent('abs(cost_ratio - 1)'), latency=whole_percent('abs(latency_ratio - 1)')
        ) }} as arguments
    from judged
)

select
    launch_id,
    {{ launch_keys() | join(', ') }},
    goal,
    nullif(scope, '') as criterion,
    goal = {{ launch_goal('has_pairs') }} as is_chosen_goal,
    has_pairs,
    has_scores,
    verdict,
    verdict = 'ship' as is_ready_to_ship,
    block_gates as blocking_gates,
    waived_gates,
    {{ sentences('headline_code') }} as headline,
    concat_ws(' ', coalesce(first_evidence, support), {{ sentences("'launch.waived'") }}) as reason,
    case
        when stop_reason = 'futile' and verdict = 'hold' and first_is_goal_gate then {{ sentences("'launch.futile'") }}
        else coalesce(first_remedy, templates['launch.go'])
    end as next_step,
    objections,
    nullif(concat_ws(chr(10), waivers, doubts), '') as caveats,
    criterion_count,
    -- What may ship comes first, and the surest win on top.
    cast(row_number() over (
        order by
            case verdict when 'ship' then 1 when 'hold' then 2 when 'do_not_ship' then 3 else 4 end asc,
            standing is not distinct from 'best' desc, round(best_z, 9) desc nulls last,
            {{ launch_keys() | join(' asc nulls first, ') }} asc, goal asc, scope asc
    ) as bigint) as answer_rank,
    planned_pairs,
    cast(reached_pairs as bigint) as reached_pairs,
    chance_of_win,
    stop_reason,
    headline_code,
    remarks as findings,
    unseen_loss,
    cost_ratio,
    latency_ratio,
    {{ sentences('cost_codes') }} as costs,
    standing,
    case
        when headline_code = 'launch.no_baseline' then templates['why.no_baseline']
        when headline_code in ('hold.broke', 'hold.likely_loss') then templates['why.likely_loss']
        else if(verdict = 'do_not_ship', templates['why.worse'], first_obstacle)
    end as obstacle
from worded
cross join {{ all_templates(ref('int_judge__messages')) }}
