-- The decisions and score comparisons behind each launch, under each goal: once for the whole launch, and once for their own criterion.
-- A part either `decides`, and must meet the goal, or is a guard.
{% set launch = launch_keys() + ['goal', 'scope'] %}

with parts as (
    select
        {{ qualified('outcomes', launch_keys() + ['comparison_id', 'criterion', 'candidate', 'incumbent', 'z']) }},
        true as is_pairs,
        true as is_oriented,
        outcomes.lack is not null as has_lack,
        outcomes.is_judge_broken,
        outcomes.is_candidate_better as is_better,
        outcomes.is_candidate_worse as is_worse,
        outcomes.is_candidate_worse and not criteria.is_lost as may_be_chance
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join {{ ref('judge_decisions') }} as decisions on outcomes.comparison_id = decisions.comparison_id and decisions.is_primary
    inner join {{ ref('int_judge__criteria') }} as criteria on {{ same_keys('outcomes', 'criteria', launch_keys() + ['criterion']) }}

    union all

    select
        subjects.experiment_id,
        subjects.model_a as incumbent_model,
        subjects.model_b as candidate_model,
        subjects.comparison_id,
        subjects.criterion,
        if(subjects.model_b = 'unknown', 'the model', subjects.model_b) as candidate,
        subjects.model_a as incumbent,
        outcomes.z,
        false as is_pairs,
        coalesce(outcomes.is_oriented, true) as is_oriented,
        outcomes.lack is not null and not outcomes.is_firm_regression as has_lack,
        false as is_judge_broken,
        coalesce(outcomes.decision = 'B_better', false) as is_better,
        coalesce(outcomes.is_regression, false) as is_worse,
        coalesce(outcomes.may_be_chance, false) as may_be_chance
    from {{ ref('int_judge__score_subjects') }} as subjects
    left join {{ ref('int_judge__score_outcomes') }} as outcomes on subjects.comparison_id = outcomes.comparison_id
    where subjects.is_standing
),

blocked as (
    {% for results in [ref('int_judge__gate_results'), ref('int_judge__score_gate_results')] %}
        select distinct comparison_id from {{ results }}
        where goal = 'better' and status = 'block' and gate <> 'other_criteria'
        {{ 'union all' if loop.first }}
    {% endfor %}
),

scoped as (
    select
        parts.*,
        goals.goal,
        if(scopes.is_whole, '', parts.criterion) as scope,
        max(parts.is_pairs) over (partition by {{ qualified('parts', launch_keys()) }}) as has_pairs,
        scopes.is_whole and {{ is_listed('parts.criterion', 'judge_primary_criteria') }} as is_named,
        -- With no criterion named, any may be the win, so the win must survive Holm's correction. Its first step decides that.
        parts.is_better and (
            not scopes.is_whole or {{ flag_setting('judge_primary_criteria') }} or criteria.tested_criteria = 1
            or criteria.tested_criteria * {{ normal_p_value('parts.z') }} < {{ significance_level() }}
        ) as is_won,
        criteria.tested_criteria,
        blocked.comparison_id is not null as is_blocked,
        {{ qualified('claims', ['progress', 'planned_pairs', 'due_pairs', 'chance_of_win']) }}
    from parts
    cross join {{ goal_rows() }}
    cross join (values (true), (false)) as scopes (is_whole)
    left join {{ ref('int_judge__criteria') }} as criteria on {{ same_keys('parts', 'criteria', launch_keys() + ['criterion']) }}
    left join {{ ref('int_judge__claims') }} as claims on parts.comparison_id = claims.comparison_id and goals.goal = claims.goal
    left join blocked on parts.comparison_id = blocked.comparison_id
)

select
    *,
    {{ stable_id(['experiment_id', "coalesce(incumbent_model, '')", 'candidate_model']) }} as launch_id,
    -- To be better, the part with the best case decides: one for each primary criterion, or else one for the launch.
    goal <> 'better' or incumbent_model is null or (
        (is_named or not max(is_named) over (partition by {{ launch | join(', ') }}))
        and row_number() over (
            partition by {{ launch | join(', ') }}, if(is_named, criterion, '')
            order by
                is_won desc, is_won and is_pairs desc, is_blocked asc, has_lack asc,
                round(z, 9) desc nulls last, comparison_id asc
        ) = 1
    ) as decides
from scoped
