-- What the gates say of each launch. The `kind` of a block is a loss, a hold, or unclear where the evidence is too little or unlike.
{{ config(meta={'empty_without': ['int_judge__launch_parts']}) }}
{% set launch = ['launch_id', 'goal', 'scope'] %}

with parts as (
    select * from {{ ref('int_judge__launch_parts') }}
),

-- A part that decides answers to all of its gates. A guard answers to those that could show or hide a loss.
-- A weighted check answers only for its minimum, and for what would make the total wrong.
applied as (
    select
        parts.*,
        {{ qualified('results', ['gate', 'gate_order', 'evidence', 'remedy', 'caveat']) }},
        results.gate in ('better', 'regression') as is_goal_gate,
        results.status,
        parts.goal = 'no_regression' and if(parts.is_suite, parts.objection is null, parts.may_be_chance and not parts.has_lack)
            as is_excused,
        max(results.gate = 'same_test' and results.status = 'block') over (
            partition by parts.claim_id, parts.goal, parts.scope
        ) as is_unlike
    from parts
    inner join {{ ref('int_judge__checks') }} as results
        on parts.claim_id = results.claim_id and if(parts.decides, parts.goal, 'no_regression') = results.goal
    where case
        when results.gate = 'other_criteria' then parts.scope <> '' and parts.goal = 'better' and parts.decides
        when parts.decides then true
        when parts.is_part then results.gate in ('minimum', 'direction', 'same_test', 'criteria')
        when parts.is_pairs then results.gate in ('segments', 'log', 'run')
        else results.gate <> 'regression' or parts.scope <> ''
    end
),

from_gates as (
    select
        {{ (launch + ['criterion', 'gate', 'gate_order', 'decides', 'is_goal_gate', 'claim_id']) | join(', ') }},
        case
            when is_goal_gate and status = 'block' and is_excused then 'pass'
            when is_goal_gate and goal = 'better' and decides and is_better and not is_won then 'block'
            when incumbent_model is null and status = 'unknown' then 'block'
            else status
        end as status,
        case
            when has_lack or is_unlike or status = 'unknown' or gate in ('coverage', 'criteria', 'direction') then 'unclear'
            when not is_oriented and (is_better or is_worse or is_suite or not is_goal_gate) then 'unclear'
            when is_goal_gate and objection in ('unclear', 'too_few') then 'unclear'
            when is_goal_gate and is_worse and not may_be_chance then 'loss'
            when is_goal_gate and is_judge_broken and goal <> 'better' then 'unclear'
            else 'hold'
        end as kind,
        evidence || case
            when is_goal_gate and goal = 'better' and is_better and not is_won
                then ' ' || {{ message('launch.among_criteria', count=whole_number('tested_criteria')) }}
            else ''
        end as evidence,
        case
            when is_goal_gate and goal = 'better' and is_better and not is_won and status = 'pass'
                then {{ message('launch.name_criterion') }}
            else remedy
        end as remedy,
        case
            when is_goal_gate and is_excused and (may_be_chance or own_objection = 'likely') then {{ message('launch.fall_may_be_chance') }}
            when decides then caveat
        end as caveat
    from applied
),

launches as (
    select distinct {{ (launch + launch_keys() + ['candidate']) | join(', ') }} from parts
    where scope = '' and incumbent_model is not null
),

-- Criteria that a part's own gates already answer for.
answered as (
    select
        {{ (launch + ['criterion']) | join(', ') }},
        max(decides and is_goal_gate) as decides,
        max(
            status in ('block', 'waived')
            and (is_goal_gate or gate in ('people', 'other_judges', 'same_test', 'missing_pairs', 'recent', 'responses'))
        ) as is_held
    from from_gates
    group by {{ (launch + ['criterion']) | join(', ') }}
),

-- Each criterion as a whole, with what people, other contracts and labels alone say of it.
guards as (
    select
        launches.*,
        {{ qualified('criteria', ['criterion', 'finding']) }},
        not criteria.is_decided and not criteria.is_lost and not criteria.has_failed as is_thin,
        criteria.is_lost and not (launches.goal = 'no_worse' and criteria.is_non_inferior)
        and (criteria.source <> 'scores' or launches.goal = 'better') as is_lost,
        -- The gates for scores say why theirs failed. A lead that survives its missing pairs has answered for them.
        criteria.has_failed and criteria.source <> 'scores'
        and (answered.decides is not true or launches.goal = 'no_regression') as has_failed
    from launches
    inner join {{ ref('int_judge__criteria') }} as criteria on {{ same_keys('launches', 'criteria', launch_keys()) }}
    left join answered on {{ same_keys('launches', 'answered', launch) }} and criteria.criterion = answered.criterion
    where answered.is_held is not true
),

named as (
    {{ setting_rows('judge_primary_criteria', ['name']) }}
)

select * from from_gates

union all

select
    {{ (launch + ['criterion']) | join(', ') }},
    'other_criteria' as gate,
    {{ gates().index('other_criteria') + 1 }} as gate_order,
    false as decides,
    false as is_goal_gate,
    '' as claim_id,
    case
        when not (is_lost or has_failed) then 'pass'
        when {{ is_listed("'other_criteria'", 'judge_waived_gates') }} then 'waived'
        else 'block'
    end as status,
    if(is_lost, 'loss', 'unclear') as kind,
    {{ sentences("if(is_lost, 'launch.loses', 'launch.no_verdicts')", named(candidate='candidate', finding='finding')) }} as evidence,
    templates[if(is_lost, 'others.mend', 'missing.call_or_declare')] as remedy,
    case when is_thin then {{ message('launch.thin') }} end as caveat
from guards
cross join {{ all_templates(ref('int_judge__messages')) }}

union all

select
    {{ qualified('launches', launch) }},
    named.name as criterion,
    'better' as gate,
    1 as gate_order,
    true as decides,
    true as is_goal_gate,
    '' as claim_id,
    'block' as status,
    'unclear' as kind,
    {{ message('launch.not_judged') }} as evidence,
    {{ message('launch.judge_criterion') }} as remedy,
    null as caveat
from launches
cross join named
where
    launches.goal = 'better'
    and not exists (
        select 1 from parts
        where {{ same_keys('parts', 'launches', launch) }} and parts.criterion = named.name
    )
