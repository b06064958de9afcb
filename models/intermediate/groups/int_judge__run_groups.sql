-- The groups of each claim's run that favour the candidate more than the rest do. The claim must then hold without them.
-- They are tested within the groups of prompts that differ most, so that a file sorted by language is not taken for an outage.
{{ config(meta={'empty_without': ['int_judge__plain_gains']}) }}
{% set group = 'claim_id, group_by, group_value' %}
{# A large log is sorted faster in a thousand steps. #}
{% set moment %}
    floor({{ days_between("timestamp '2000-01-01 00:00:00'", 'happened_at') }} / greatest(
        1e-6, case when claims.scored_cases > 10000 then if(cases.group_by = 'judged_at', judged_days, occurred_days) / 1000 end
    ))
{% endset %}

with telling_columns as (
    select
        claim_id,
        group_by
    from {{ ref('int_judge__prompt_groups') }}
    where differs and not is_echo and explained_share > 0.005e0
    qualify row_number() over (partition by claim_id order by round(explained_share, 9) desc, group_by asc) = 1
),

strata as (
    select
        {{ qualified('cases', contrast_keys() + ['group_value']) }},
        {{ qualified('parts', ['gain', 'size']) }}
    from {{ ref('int_judge__groups') }} as cases
    inner join {{ ref('int_judge__prompt_groups') }} as parts on {{ same_keys('cases', 'parts', group.split(', ')) }}
    inner join telling_columns on {{ same_keys('parts', 'telling_columns', ['claim_id', 'group_by']) }}
    where cases.kind = 'prompts'
),

moments as (
    select
        {{ qualified('cases', group.split(', ')) }},
        {{ moment }} as moment,
        coalesce(strata.group_value, '') as stratum,
        max(coalesce(strata.size, claims.scored_cases)) as stratum_size,
        min(happened_at) as began_at,
        max(happened_at) as ended_at,
        count(*) as cases,
        sum(lean) as lean,
        sum(weight) as size,
        sum(weight * cases.gain) as total,
        sum(weight * (cases.gain - coalesce(strata.gain, claims.plain_gain))) as excess,
        sum(weight * power(cases.gain - coalesce(strata.gain, claims.plain_gain), 2)) as squares
    from {{ ref('int_judge__groups') }} as cases
    inner join {{ ref('int_judge__plain_gains') }} as claims on cases.claim_id = claims.claim_id
    left join strata on {{ same_keys('cases', 'strata', contrast_keys()) }}
    where cases.kind = 'run' and cases.gain is not null and claims.is_oriented and not claims.is_part
    group by {{ qualified('cases', group.split(', ')) }}, {{ moment }}, coalesce(strata.group_value, '')
),

-- The time is cut into twentieths with as many cases each. Cases of one moment stay together.
slotted as (
    select
        *,
        floor(
            20 * (sum(cases) over (partition by {{ group }} order by moment) - sum(cases) over (partition by {{ group }}, moment) / 2)
            / sum(cases) over (partition by {{ group }})
        ) as slot
    from moments
),

slots as (
    select
        {{ group }},
        stratum,
        slot,
        max(stratum_size) as stratum_size,
        min(began_at) as began_at,
        max(ended_at) as ended_at,
        {{ summed(['cases', 'lean', 'size', 'total', 'excess', 'squares']) }}
    from slotted
    group by {{ group }}, stratum, slot
),

starts as (
    select distinct {{ group }}, slot from slots
),

-- Each twentieth starts windows of 10%, 20% and 30%. A group without a time is one window.
windows as (
    select
        {{ qualified('slots', group.split(', ') + ['stratum']) }},
        starts.slot as first_slot,
        spans.width,
        max(slots.stratum_size) as stratum_size,
        min(slots.began_at) as began_at,
        max(slots.ended_at) as ended_at,
        {{ summed(['cases', 'lean', 'size', 'total', 'excess', 'squares']) }}
    from slots
    inner join starts on {{ same_keys('slots', 'starts', group.split(', ')) }}
    inner join (values (2), (4), (6)) as spans (width) on slots.slot - starts.slot between 0 and spans.width - 1
    where slots.began_at is not null or spans.width = 2
    group by {{ qualified('slots', group.split(', ') + ['stratum']) }}, starts.slot, spans.width
),

pooled as (
    select
        {{ group }},
        min(began_at) as began_at,
        max(ended_at) as ended_at,
        sum(size * greatest(0, 1 - size / stratum_size)) as free_size,
        {{ summed(['cases', 'lean', 'size', 'total', 'excess', 'squares']) }}
    from windows
    group by {{ group }}, first_slot, width
),

tested as (
    select
        {{ qualified('pooled', group.split(', ') + ['began_at', 'ended_at', 'cases']) }},
        total / size as gain,
        excess / sqrt(greatest(judged_variance, squares / size, 1e-9) * free_size * scored_cases / effective_cases) as z,
        lean / scored_cases as lean_share,
        count(*) over (partition by claims.claim_id) as tests
    from pooled
    inner join {{ ref('int_judge__plain_gains') }} as claims on pooled.claim_id = claims.claim_id
    -- What nearly all cases have, such as a greeting, is no group.
    where cases >= 5 and 3 * cases <= 2 * scored_cases and free_size >= 1
)

select
    claim_id,
    group_by,
    if(began_at is null, group_value, {{ time_text('began_at') }} || ' to ' || {{ time_text('ended_at') }}) as group_value,
    {{ qualified('tested', ['began_at', 'ended_at', 'cases', 'gain']) }},
    'without_' || group_by as scenario,
    if(group_by like 'response%', 'responses', 'run') as gate,
    group_by in ('response_opening', 'response_ending') and sum(lean_share) over (partition by claim_id, group_by) > 0.1e0 as is_stock
from tested
where z > 0 and tests * {{ normal_p_value('z') }} / 2 < 0.01e0
qualify began_at is null or row_number() over (
    partition by claim_id, began_at is null order by round(z, 9) desc, group_by asc, began_at asc, ended_at asc
) = 1
