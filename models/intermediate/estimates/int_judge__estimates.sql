-- The gain of each claim under each doubt, and in each of its groups. Doubts are put only to a claim that could ship under some goal.
{{ config(meta={'empty_without': ['int_judge__gains']}) }}
{% set keys = ['claim_id', 'scenario', 'gate', 'loss_level', 'group_by', 'group_value'] %}

with claims as (
    select
        *,
        count(*) over (partition by launch_id, task, is_part) as siblings
    from {{ ref('int_judge__gains') }}
),

-- A group of the run that favours the candidate is one more doubt, under which its cases are left out.
doubts as (
    select
        *,
        cast(null as string) as group_value
    from {{ ref('int_judge__doubts') }}
    union all
    select distinct
        {{ qualified('cases', contrast_keys()) }},
        {{ qualified('parts', ['scenario', 'gate']) }},
        cast(null as double) as gain,
        {{ qualified('cases', ['prompt_id', 'weight']) }},
        cases.weight as touched,
        {{ alarm_budget(1) }} as loss_level,
        case when parts.began_at is not null then parts.group_value end as group_value
    from {{ ref('int_judge__groups') }} as cases
    inner join {{ ref('int_judge__run_groups') }} as parts on {{ is_in_group('cases', 'parts') }}
    where cases.kind = 'run' and cases.gain is not null
),

doubted as (
    select distinct {{ qualified('doubts', ['claim_id', 'scenario', 'gate', 'loss_level', 'group_value']) }}, claims.task
    from doubts
    inner join claims on doubts.claim_id = claims.claim_id
    where claims.could_ship and (doubts.scenario <> 'whole_responses' or claims.trusted_gain_low > -claims.margin)
),

cases as (
    select
        {{ qualified('doubted', ['claim_id', 'scenario', 'gate', 'loss_level', 'task']) }},
        null as group_by,
        doubted.group_value,
        {{ qualified('doubts', ['gain', 'prompt_id', 'weight', 'touched']) }}
    from doubted
    inner join doubts on {{ same_keys('doubted', 'doubts', ['claim_id', 'scenario']) }}
    union all
    select
        {{ qualified('doubted', ['claim_id', 'scenario', 'gate', 'loss_level', 'task']) }},
        null as group_by,
        doubted.group_value,
        {{ qualified('others', ['gain', 'prompt_id', 'weight']) }},
        0e0 as touched
    from doubted
    inner join {{ ref('int_judge__contrasts') }} as others on doubted.claim_id = others.claim_id
    left join doubts on {{ same_keys('others', 'doubts', contrast_keys()) }} and doubted.scenario = doubts.scenario
    where others.gain is not null and doubts.scenario is null
    union all
    select
        cases.claim_id,
        'segment' as scenario,
        'segments' as gate,
        null as loss_level,
        claims.task,
        {{ qualified('cases', ['group_by', 'group_value', 'gain', 'prompt_id', 'weight']) }},
        1e0 as touched
    from {{ ref('int_judge__groups') }} as cases
    inner join {{ ref('int_judge__prompt_groups') }} as parts on {{ same_keys('cases', 'parts', ['claim_id', 'group_by', 'group_value']) }}
    inner join claims on parts.claim_id = claims.claim_id
    where cases.kind = 'prompts' and cases.gain is not null and parts.may_be_lost
    union all
    select
        claim_id,
        'latest' as scenario,
        'recent' as gate,
        null as loss_level,
        {{ qualified('latest', ['task', 'group_by', 'group_value', 'gain', 'prompt_id', 'weight']) }},
        latest.touched
    from {{ ref('int_judge__latest_cases') }} as latest
    where gain is not null
),

plain as (
    {{ gain_estimates('cases', keys, 'weight', {'cases_touched': 'touched', 'all_rows': '1'}) }}
),

-- Scenarios work on plain gains. What the basis takes off stays off, and what it adds stays on the untouched cases and the latest.
shifted as (
    select
        {{ qualified('plain', keys + ['task', 'gain_z', 'prompts']) }},
        {% for part in ['', '_low', '_high'] %}
            {% set shift = '(claims.gain' ~ part ~ ' - claims.plain_gain' ~ part ~ ')' %}
            plain.gain{{ part }} + case plain.scenario
                when 'segment' then 0
                when 'latest' then greatest(0, claims.gain - claims.plain_gain)
                else least({{ shift }}, {{ shift }} * (1 - plain.cases_touched / plain.all_rows))
            end as gain{{ part }},
        {% endfor %}
        ceil(plain.cases_touched - 1e-9) as cases_touched,
        claims.margin,
        coalesce(abs(plain.gain) > claims.margin + 1e-9 and (
            {{ loss_p_value('plain.gain_z') }} < if(loss_level < 1, loss_level / claims.siblings, 1) and loss_level > 0
        ), false) as is_loss_likely,
        claims.gain_low as claimed_low,
        not {{ has_few_prompts('plain.effective_prompts') }} or plain.scenario <> 'distinct_texts' as has_enough_prompts
    from plain
    inner join claims on plain.claim_id = claims.claim_id
    where
        case
            when plain.scenario = 'latest'
                then claims.could_ship and plain.all_rows >= if(claims.is_pairs, 50, 10) and plain.gain_z is not null
            else plain.gain is not null
        end
    -- Of the latest fifth and twentieth, the one that is surer of a loss counts.
    qualify plain.scenario <> 'latest' or row_number() over (
        partition by plain.claim_id, plain.scenario
        order by if(plain.group_value = 'twentieth' and plain.gain_high >= 0, 2, plain.gain_high), plain.group_value
    ) = 1
)

select
    {{ (keys + ['task', 'prompts', 'cases_touched', 'is_loss_likely']) | join(', ') }},
    {% for part in ['', '_low', '_high'] %}
        {{ clip('gain' ~ part, '-1e0') }} as estimate{{ part }},
    {% endfor %}
    gain_z as estimate_z,
    case when group_by is null then has_enough_prompts and least(gain_low, claimed_low) > 0 end as does_lead_hold,
    case when group_by is null then has_enough_prompts and least(gain_low, claimed_low) > -margin end as is_loss_ruled_out,
    -- People are the best witness of the judge and of stock responses. They too would vote against an outage or a cut-off response.
    scenario in (
        'sound_responses', 'weighted', 'without_probability_B', 'without_rationale_cut_off', 'without_response_opening',
        'without_response_ending'
    ) as can_people_clear,
    row_number() over (
        partition by claim_id, gate order by is_loss_likely desc, has_enough_prompts asc, round(gain_low, 9) asc, scenario asc
    ) as doubt_place
from shifted
