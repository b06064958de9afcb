-- Does the claim survive the doubts about its responses, its repeats and its run?
{% set leads = ref('int_judge__leads') %}
{% set estimates = ref('int_judge__estimates') %}

with suspects as (
    select
        claim_id,
        case when candidate_fault = incumbent_fault then 'both' when candidate_fault is not null then 'candidate' else 'incumbent' end
            as whose,
        coalesce(candidate_fault, incumbent_fault) as kind,
        -- Two equal texts are no flaw of a pair. On scores, it takes two broken responses.
        case task
            when 'pairwise' then coalesce(candidate_fault, incumbent_fault) <> 'identical'
            else candidate_fault <> 'canned' and incumbent_fault <> 'canned'
        end as is_flawed
    from {{ ref('int_judge__contrasts') }}
    where coalesce(candidate_fault, incumbent_fault) is not null
),

kinds as (
    select
        claim_id,
        whose,
        kind,
        count(*) as cases,
        count(*) filter (where is_flawed) as flawed_cases
    from suspects
    group by claim_id, whose, kind
),

counts as (
    select
        claim_id as suspect_id,
        {{ joined(whole_number('cases') ~ " || ' ' || flaws.template || ' ' || subjects.template", ', ', '-cases') }} as findings,
        cast(sum(if(whose = 'candidate', cases, 0)) as bigint) as own_cases,
        cast(sum(if(whose = 'incumbent', cases, 0)) as bigint) as other_cases,
        cast(sum(if(whose = 'candidate' and kind = 'canned', cases, 0)) as bigint) as own_canned_cases,
        sum(flawed_cases) as flawed_cases
    from kinds
    inner join {{ ref('int_judge__messages') }} as subjects on 'whose.' || kinds.whose = subjects.code
    inner join {{ ref('int_judge__messages') }} as flaws on 'flaw.' || kinds.kind = flaws.code
    group by claim_id
),

sound as (
    select
        claim_id as sound_id,
        {{ estimate_columns('estimates', 'estimate', 'sound_gain') }},
        estimate_z as sound_gain_z
    from {{ estimates }} as estimates
    where scenario = 'sound_only'
),

stock as (
    select
        claim_id as stock_id,
        min(scenario) as stock_scenario
    from {{ ref('int_judge__run_groups') }}
    where is_stock
    group by claim_id
),

responses as (
    select
        leads.*,
        counts.*,
        {{ estimate_columns('doubts', 'estimate') }},
        {{ holds() }} as holds,
        own_cases - if(do_people_confirm, own_canned_cases, 0) as open_cases,
        case when goal <> 'better' and not do_people_confirm then stock_scenario end as stock_scenario,
        -- On pairs, such a loss counts against the criterion.
        not is_pairs and {{ shows_loss('sound_gain') }} and not is_firm_loss and (is_oriented or not is_better) as hides_a_loss
    from {{ leads }} as leads
    left join counts on leads.claim_id = counts.suspect_id
    left join sound on leads.claim_id = sound.sound_id
    left join stock on leads.claim_id = stock.stock_id
    left join {{ estimates }} as doubts
        on leads.claim_id = doubts.claim_id and doubts.scenario = if(do_people_confirm, 'whole_responses', 'sound_responses')
),

repeats as (
    select
        leads.*,
        {{ qualified('doubts', ['scenario', 'estimate']) }},
        has_lead and 2 * pairs_with_rival_verdicts > (gain_low - bar) * scored_cases as hides_a_run
    from {{ leads }} as leads
    left join {{ estimates }} as doubts on leads.claim_id = doubts.claim_id and doubts.gate = 'repeats' and doubts.doubt_place = 1
)

-- The lead must not rest on responses that are empty, canned, cut off, copied or the same on both sides.
select
    claim_id,
    goal,
    'responses' as gate,
    case
        when stock_scenario is not null then 'block'
        when findings is null then 'pass'
        when (has_lead and not holds) or hides_a_loss then 'block'
        when goal = 'better' and is_pairs then if(has_lead, 'pass', 'not_applicable')
        -- A tie is no doubt of a claim to be as good, so here the faults themselves are counted.
        when {{ outnumbers('open_cases', 'other_cases', 'is_oriented') }} then 'block'
        else if(2 * flawed_cases > if(is_pairs, judged_cases, total_cases), 'block', 'pass')
    end as status,
    case
        when stock_scenario is not null then 'responses.stock'
        when findings is null then 'responses.none'
        when hides_a_loss then 'responses.suspect responses.hide_loss'
        else 'responses.suspect responses.without_wins'
    end as evidence,
    coalesce('remedy.' || stock_scenario, 'remedy.sound_responses') as remedy,
    concat_ws(
        ' ',
        case
            when if(is_pairs, holds is not false or not has_lead, {{ outnumbers('other_cases', 'own_cases', 'true') }})
                then 'responses.suspect'
        end,
        case when 2 * identical_items > listed_items then 'responses.identical' end
    ) as caveat,
    {{ named(findings='findings', tied=result_text('estimate'), same=whole_number('identical_items'), all=whole_number('listed_items')) }}
        as arguments
from responses

union all

-- The lead must not come from counting one thing twice, or from trying again where it lost. A doubt that undoes it blocks by itself.
select
    claim_id,
    goal,
    'repeats' as gate,
    case when hides_a_run then 'block' when scenario is null or not has_lead then 'not_applicable' else 'pass' end as status,
    if(hides_a_run, 'repeats.rival_verdicts', coalesce('doubt.' || scenario, 'repeats.none')) as evidence,
    'remedy.each_call_once' as remedy,
    case when scenario = 'each_call_once' and abs(estimate - gain) + 1e-9 >= 0.04e0 then 'repeats.merged' end as caveat,
    {{ named(pairs=counted('pairs_with_rival_verdicts', 'pair'), once=rate_text('estimate')) }} as arguments
from repeats

union all

-- The lead must not rest on a part of the run that went differently. A doubt that undoes it blocks by itself.
select
    leads.claim_id,
    leads.goal,
    'run' as gate,
    if(parts.gate is null, 'pass', 'block') as status,
    if(parts.gate is null, 'run.even', 'group.carries_result') as evidence,
    'run.one_side' as remedy,
    null as caveat,
    {{ group_words() }} as arguments
from {{ leads }} as leads
left join {{ ref('int_judge__group_findings') }} as parts
    on {{ same_keys('leads', 'parts', ['claim_id', 'goal']) }} and parts.gate = 'run' and parts.group_place = 1
