-- The groups of prompts that are lost under each goal, or that carry the result.
{{ config(meta={'empty_without': ['int_judge__prompt_groups']}) }}

with tested as (
    select
        {{ qualified('parts', ['claim_id', 'group_by', 'group_value', 'cases', 'gain', 'other_gain', 'rest_gain', 'is_echo', 'differs']) }},
        {{ qualified('parts', ['carries_result', 'launch_groups']) }},
        parts.befalls_one and not coalesce(claims.trusted_gain_low > 0, false) as befalls_one,
        goals.goal,
        claims.is_oriented,
        case
            when goal = 'no_worse' then {{ z_of_interval('estimate', '-claims.margin') }}
            else estimates.estimate_z
        end as z,
        -- The chance of losing every one of its prompts, if it loses them as often as elsewhere.
        case when parts.losses = parts.cases then power(parts.other_loss_rate, estimates.prompts) end as wipe_out_chance
    from {{ ref('int_judge__prompt_groups') }} as parts
    inner join {{ ref('int_judge__gains') }} as claims on parts.claim_id = claims.claim_id
    cross join {{ goal_rows() }}
    left join {{ ref('int_judge__estimates') }} as estimates
        on estimates.scenario = 'segment' and {{ same_keys('parts', 'estimates', ['claim_id', 'group_by', 'group_value']) }}
    where parts.may_be_lost or parts.carries_result
),

decided as (
    select
        *,
        coalesce(launch_groups * least({{ loss_p_value('z') }}, 2 * wipe_out_chance) < {{ significance_level() }} / 2, false) as is_lost
    from tested
),

-- Beside a lost group, it is no news that the others carry the result.
found as (
    select * from decided
    qualify is_lost or (carries_result and not max(is_lost) over (partition by claim_id, goal, group_by))
)

select
    {{ qualified('found', ['claim_id', 'goal', 'group_by', 'group_value', 'differs']) }},
    cases as group_cases,
    gain as inside_gain,
    if(is_lost, other_gain, rest_gain) as outside_gain,
    if(is_lost, 'lost', 'carries_result') as finding,
    -- What befell one side alone, such as an empty retrieval, is no kind of prompt. A win must not rest on it.
    case when is_lost and not is_echo then 'segments' when not is_lost and befalls_one and goal = 'better' then 'run' end as gate,
    row_number() over (
        partition by claim_id, goal
        order by
            is_lost and not is_echo desc, befalls_one desc,
            round(abs(gain - other_gain) * sqrt(cases), 9) desc, group_by asc, group_value asc
    ) as group_place
from found
