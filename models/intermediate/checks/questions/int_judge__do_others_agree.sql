-- Can the judge be believed, by what people and other judges say?
-- On scores, where the incumbent has too few labels to compare, people must not score the candidate 0.25 lower than the judge does.
{% set leads = ref('int_judge__leads') %}
{% set claims = ref('int_judge__claims') %}

with matched as (
    select
        experiment_id,
        max(serves_every_experiment) as has_general_label
    from {{ ref('int_judge__case_labels') }}
    where task = 'pairwise' and not is_targeted
    group by experiment_id
),

given as (
    select distinct experiment_id from {{ ref('stg_judge__labels') }}
    where task = 'pairwise' and not is_skipped and not is_targeted
),

-- Labels that name no experiment are meant for all of them, unless some have found theirs.
unread as (
    select distinct claims.experiment_id as unread_id
    from {{ claims }} as claims
    inner join given on claims.experiment_id = coalesce(given.experiment_id, claims.experiment_id)
    where
        (given.experiment_id is not null or true not in (select matched.has_general_label from matched))
        and claims.experiment_id not in (select matched.experiment_id from matched)
        and claims.experiment_id not in (select own.experiment_id from {{ ref('int_judge__label_only_criteria') }} as own)
),

targeted as (
    select
        members.claim_id as targeted_id,
        count(distinct cases.case_id) as targeted_pairs
    from {{ ref('int_judge__labeled_cases') }} as cases
    inner join {{ ref('int_judge__members') }} as members on cases.comparison_id = members.comparison_id
    where cases.is_targeted and cases.judge_verdict <> cases.human_verdict
    group by members.claim_id
),

people as (
    select
        *,
        labeled_gain_z as people_gain_z,
        people_gain is null and labeled_cases >= 10 and {{ shows_loss('labeled_gain', 10) }} as do_few_deny,
        labeled_cases is null and candidate_labels >= {{ min_prompts() }} and candidate_mean_residual < -0.25e0 as is_overrated
    from {{ leads }} as leads
    left join targeted on leads.claim_id = targeted.targeted_id
    left join unread on leads.is_pairs and leads.experiment_id = unread.unread_id
),

-- Each claim on pairs beside every one, itself included, on the same two models and criterion, as seen from its own candidate.
rivals as (
    select
        own.claim_id as own_id,
        {{ qualified('rivals', ['claim_id', 'judge_model_id', 'is_current', 'scored_cases', 'lack']) }},
        rivals.contract_id = own.contract_id as is_same_contract,
        if(own.candidate_model = rivals.candidate_model, rivals.is_better, rivals.is_worse) as is_better,
        if(own.candidate_model = rivals.candidate_model, rivals.is_worse, rivals.is_better) as is_worse,
        if(own.candidate_model = rivals.candidate_model, rivals.gain_high, -rivals.gain_low) as gain_high,
        {{ sentences("'judges.finding'", named(
            pairs=counted('rivals.scored_cases', 'pair'), judge='judge',
            rate=rate_text('if(own.candidate_model = rivals.candidate_model, rivals.gain, -rivals.gain)')
        )) }} as finding
    from {{ claims }} as own
    inner join {{ claims }} as rivals on {{ same_keys('own', 'rivals', rivalry_keys() + ['task']) }}
    inner join {{ ref('int_judge__claim_words') }} as words on rivals.claim_id = words.worded_id
    cross join {{ all_templates(ref('int_judge__messages')) }}
    where not rivals.is_later_stage
),

unsettled as (
    select
        rivals.own_id as unsettled_id,
        min_by(rivals.finding, rivals.claim_id) filter (where not rivals.is_better) as doubt
    from rivals
    inner join {{ ref('int_judge__members') }} as members on rivals.own_id = members.claim_id
    inner join {{ ref('int_judge__standings') }} as own on members.comparison_id = own.comparison_id
    where
        rivals.judge_model_id = own.judge_model_id and (rivals.is_current or rivals.is_same_contract)
        and rivals.scored_cases >= {{ settled_pairs() }} and rivals.lack is null
    group by rivals.own_id, rivals.judge_model_id
    having max(rivals.is_better) and not min(rivals.is_better)
    qualify row_number() over (partition by rivals.own_id order by rivals.judge_model_id) = 1
),

others as (
    select
        own_id,
        min_by(finding, claim_id) filter (where is_worse and is_current) as dissent,
        min_by(finding, claim_id) filter (where is_worse and not is_current) as past_dissent,
        min(case when is_current then gain_high end) as lowest_high
    from rivals
    where not is_same_contract
    group by own_id
)

-- People must not prefer the incumbent, and labels that were meant for the experiment must have been read.
select
    claim_id,
    goal,
    'people' as gate,
    case
        when unread_id is not null or {{ shows_loss('people_gain') }} or do_few_deny or is_overrated then 'block'
        -- The labels show that the judge overstates the lead, and confirm none themselves.
        when has_lead and people_gain_high < gain and people_gain_low <= bar then 'block'
        when has_lead and basis = 'human_corrected' and not do_people_confirm then 'block'
        else if(trusted_gain_low is null, 'unknown', 'pass')
    end as status,
    case
        when unread_id is not null then 'people.unread'
        when is_overrated then 'people.overrated'
        when not is_pairs then if(people_gain is not null or do_few_deny, 'people.difference', 'people.few_items')
        when people_gain is not null then 'people.corrected people.doubted'
        else if(labeled_cases is null, 'people.none', 'people.labeled')
    end as evidence,
    case
        when unread_id is not null then 'people.match_ids'
        when trusted_gain_low is null then if(is_pairs, 'next.label_30', 'people.label_items')
        else 'people.trust'
    end as remedy,
    case
        when has_lead and basis <> 'human_corrected' and people_gain_low <= bar and people_gain_high >= gain then 'people.unconfirmed'
        when coalesce(labeled_cases, candidate_labels, 0) = 0 and unread_id is null and is_code is not true and (has_lead or is_suite)
            then 'people.unchecked'
        when not is_pairs then null
        when people_gain is null and labeled_cases >= 10 and labeled_gain < bar and labeled_gain_high >= bar then 'people.only'
        when basis = 'human_corrected' then 'people.if_random'
        when people_gain is null and targeted_pairs >= 10 then 'people.targeted'
    end as caveat,
    {{ named(
        corrected="if(is_pairs, %s, %s)" % (interval_text('people_gain'), interval_text('labeled_gain', 'plain_number')),
        labeled=interval_text('labeled_gain'), their_share=rate_text('labeled_gain'), labels=counted('labeled_cases', 'pair'),
        untrusted=whole_number('nullif(doubted_labels, 0)'), gap=plain_number('-candidate_mean_residual'),
        targeted=counted('targeted_pairs', 'targeted pair')
    ) }} as arguments
from people

union all

-- No other current contract may name the incumbent. Nor may one judge's contracts disagree where nothing says which counts.
select
    claim_id,
    goal,
    'other_judges' as gate,
    case
        when own_id is null then 'not_applicable'
        when do_people_confirm then 'pass'
        when (dissent is not null and lowest_high < bar) or (doubt is not null and has_lead and goal = 'better') then 'block'
        else 'pass'
    end as status,
    case
        when dissent is not null then 'judges.dissent'
        when doubt is not null then 'judges.unsettled'
        else if(own_id is null, 'judges.none', 'judges.agree')
    end as evidence,
    'judges.label' as remedy,
    'judges.replaced' as caveat,
    {{ named(finding='coalesce(dissent, doubt)', past='past_dissent') }} as arguments
from {{ leads }} as leads
left join others on leads.claim_id = others.own_id
left join unsettled on leads.claim_id = unsettled.unsettled_id
where is_pairs
