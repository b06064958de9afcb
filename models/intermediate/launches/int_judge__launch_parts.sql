-- The claims behind each launch, under each goal: once for the whole launch, and once for their own criterion.
-- A part either `decides`, and must meet the goal, or is a guard.
{{ config(meta={'empty_without': ['int_judge__leads']}) }}
{% set rivalry = 'partition by ' ~ rivalry_keys() | join(', ') %}
{% set launch = launch_keys() + ['goal', 'scope'] %}

-- Of the claims on the pairs of two models and a criterion, the one with the lowest `precedence` is the answer.
with covered as (
    select
        claims.*,
        kin.kin_side is not null as has_kin,
        scored_cases >= 0.95e0 * max(scored_cases) over ({{ rivalry }}) as is_covering,
        scored_cases >= {{ settled_pairs() }} as has_enough_pairs
    from {{ ref('int_judge__claims') }} as claims
    left join {{ ref('int_judge__judge_kin') }} as kin on claims.claim_id = kin.comparison_id
    where is_pairs
),

compared as (
    select
        *,
        -- A panel with a failing member gives way to a judge that passes, unless the roster names the panel.
        is_panel and is_covering and (
            is_on_roster or not fails_audit or not max(is_covering and is_current and not fails_audit) over ({{ rivalry }})
        ) as is_leading_panel,
        coalesce(
            has_enough_pairs
            and first_used_at < max(case when has_enough_pairs then first_used_at end) over ({{ rivalry }}, judge_model_id), false
        ) as has_later_contract
    from covered
),

ranks as (
    select
        claim_id,
        {{ rivalry_keys() | join(', ') }},
        -- 1. Who was chosen to decide: a panel, else the roster's first.
        rank() over ({{ rivalry }} order by is_leading_panel desc, is_panel asc, roster_place asc nulls last) as by_role,
        -- 2. The contract in use today.
        rank() over ({{ rivalry }} order by is_current desc, has_enough_pairs desc, has_later_contract asc) as by_currency,
        -- 3. The better evidence, from a judge of neither family if there is one.
        rank() over (
            {{ rivalry }} order by is_covering desc, fails_audit asc, has_kin asc, round(kappa, 9) desc nulls last, scored_cases desc
        ) as by_evidence,
        -- 4. Of the two ways round, the one with the baseline as A.
        rank() over ({{ rivalry }} order by {{ is_listed('model_a', 'judge_baseline_models') }} desc, swapped_cases asc) as by_side
    from compared
),

precedences as (
    select
        claim_id,
        rank() over ({{ rivalry }} order by by_role, by_currency, by_evidence, by_side) as precedence
    from ranks
),

blocks as (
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
    left join precedences on leads.claim_id = precedences.claim_id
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
        parts.basis = 'length_controlled' and parts.plain_gain_low > 0 and parts.plain_gain > parts.gain_high as leads_by_length,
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
