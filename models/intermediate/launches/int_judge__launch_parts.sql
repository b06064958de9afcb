-- The claims behind each launch, under each goal: once for the whole launch, and once for their own criterion.
-- A part either `decides`, and must meet the goal, or is a guard.
{{ config(meta={'empty_without': ['int_judge__leads']}) }}
{% set launch = launch_keys() + ['goal', 'scope'] %}

with blocks as (
    select
        claim_id as blocked_id,
        max(goal = {{ launch_goal('true') }}) as is_held,
        max(goal = 'better' and gate <> 'other_criteria') as is_blocked
    from {{ ref('int_judge__checks') }}
    where status = 'block'
    group by claim_id
),

-- On pairs, one claim is the answer. Of those that stand equal, one that holds the launch comes first, so that no name settles it.
parts as (
    select
        leads.*,
        blocks.is_blocked is true as is_blocked
    from {{ ref('int_judge__leads') }} as leads
    left join blocks on leads.claim_id = blocks.blocked_id
    left join {{ ref('int_judge__precedence') }} as ranks on leads.claim_id = ranks.claim_id
    qualify case
        when not is_pairs then is_standing
        else row_number() over (
            partition by {{ rivalry_keys() | join(', ') }}, task, goal
            order by precedence asc, is_held is true desc, is_worse desc, {{ contract_keys() | join(' desc, ') }} desc, model_a asc
        ) = 1
    end
),

scoped as (
    select
        {{ qualified('parts', launch_keys() + ['launch_id', 'claim_id', 'criterion', 'goal', 'gain_z', 'is_pairs', 'is_oriented']) }},
        {{ qualified('parts', ['is_blocked', 'is_suite', 'own_objection', 'standing', 'margin']) }},
        {{ qualified('parts', ['is_judge_broken', 'is_better', 'is_worse', 'progress', 'planned_pairs', 'due_pairs', 'chance_of_win']) }},
        parts.lack is not null and not parts.is_firm_loss and not (parts.is_suite and parts.is_testable) as has_lack,
        if(scopes.is_whole, parts.launch_objection, parts.own_objection) as objection,
        scopes.is_whole and parts.is_worse and not if(parts.is_pairs, criteria.is_lost, parts.is_firm_loss) as may_be_chance,
        scopes.is_whole and parts.is_part and not {{ is_listed('parts.criterion', 'judge_primary_criteria') }} as is_part,
        -- A criterion that few cases have speaks through the pool.
        case
            when parts.is_pairs then -parts.gain_low / 2
            when not scopes.is_whole then -parts.gain_low
            else greatest(-parts.pooled_gain_low, case when parts.prompts >= 10 and not parts.is_part then -parts.gain_low end)
        end as unseen_loss,
        if(scopes.is_whole, '', parts.criterion) as scope,
        max(parts.is_pairs) over (partition by {{ qualified('parts', launch_keys()) }}) as has_pairs,
        scopes.is_whole and {{ is_listed('parts.criterion', 'judge_primary_criteria') }} as is_named,
        -- With no criterion named, any may be the win, so the win must survive Holm's correction. Its first step decides that.
        parts.is_better and (not parts.is_part or not scopes.is_whole or {{ flag_setting('judge_primary_criteria') }}) and (
            not scopes.is_whole or {{ flag_setting('judge_primary_criteria') }} or criteria.tested_criteria = 1
            or criteria.tested_criteria * {{ normal_p_value('parts.gain_z') }} < {{ significance_level() }}
        ) as is_won,
        criteria.tested_criteria
    from parts
    cross join (values (true), (false)) as scopes (is_whole)
    left join {{ ref('int_judge__criteria') }} as criteria on {{ same_keys('parts', 'criteria', launch_keys() + ['criterion']) }}
)

select
    scoped.*,
    {{ qualified('words', ['candidate', 'incumbent']) }},
    -- To be better, the part with the best case decides: one for each primary criterion, or else one for the launch.
    (goal <> 'better' and not is_part) or incumbent_model is null or (
        goal = 'better' and (is_named or not max(is_named) over (partition by {{ launch | join(', ') }}))
        and row_number() over (
            partition by {{ launch | join(', ') }}, if(is_named, criterion, '')
            order by
                is_part asc, is_won desc, is_won and is_pairs desc, is_blocked asc, has_lack asc, round(gain_z, 9) desc nulls last,
                claim_id asc
        ) = 1
    ) as decides
from scoped
inner join {{ ref('int_judge__claim_words') }} as words on scoped.claim_id = words.worded_id
