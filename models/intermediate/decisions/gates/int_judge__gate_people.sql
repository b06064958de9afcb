-- People must not prefer the incumbent, and labels that were meant for the experiment must have been read.
with given as (
    select distinct experiment_id from {{ ref('stg_judge__labels') }}
    where task = 'pairwise' and not is_skipped and not is_targeted
),

matched as (
    select
        experiment_id,
        max(serves_every_experiment) as has_general_label
    from {{ ref('int_judge__human_verdicts') }}
    where task = 'pairwise'
    group by experiment_id
),

general as (
    select coalesce(max(has_general_label), false) as have_found_theirs from matched
),

targeted as (
    select
        members.decision_id as targeted_id,
        count(distinct cases.case_id) as targeted_pairs
    from {{ ref('int_judge__labeled_cases') }} as cases
    inner join {{ ref('int_judge__decision_members') }} as members on cases.comparison_id = members.comparison_id
    where cases.is_targeted and cases.judge_verdict <> cases.human_verdict
    group by members.decision_id
),

-- Labels that name no experiment are meant for all of them, unless some have found theirs.
unread as (
    select distinct outcomes.experiment_id as unread_experiment_id
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join given on outcomes.experiment_id = coalesce(given.experiment_id, outcomes.experiment_id)
    cross join general
    where
        (given.experiment_id is not null or not general.have_found_theirs)
        and outcomes.experiment_id not in (select matched.experiment_id from matched)
        and outcomes.experiment_id not in (select own.experiment_id from {{ ref('int_judge__label_only_criteria') }} as own)
)

select
    comparison_id,
    goal,
    case
        when unread_experiment_id is not null or people_rate_high < bar then 'block'
        -- The labels show that the judge overstates the lead, and confirm none themselves.
        when has_lead and people_rate_high < rate and people_rate_low <= bar then 'block'
        when has_lead and basis = 'human_corrected' and not do_people_confirm then 'block'
        when trusted_rate is not null then 'pass'
        when people_rate is not null then 'unknown'
        when labeled_pairs >= 10 and labeled_rate_high < bar then 'block'
        else 'unknown'
    end as status,
    case
        when unread_experiment_id is not null then 'Labels were given, and none matches a pair of this experiment.'
        when people_rate is not null
            then
                'Corrected by human labels, ' || candidate || ' wins ' || {{ rate_text('people_rate') }} || '.'
                || if(doubted_labels > 0, ' A warning says why ' || {{ whole_number('doubted_labels') }} || ' labels are not trusted.', '')
        when labeled_pairs = 0 then 'No scored pair has a label.'
        else
            'People give ' || candidate || ' ' || {{ rate_text('labeled_rate') }}
            || ' on ' || {{ counted('labeled_pairs', 'pair') }} || '.'
    end as evidence,
    case
        when unread_experiment_id is not null
            then 'Give the labels the ids and keys of the log; judge_row_accounting says why none matched.'
        when trusted_rate is null then 'Label at least 30 pairs, drawn at random.'
        else 'Trust the labels if their pairs are a random sample, and revise the judge with judge_disagreements.'
    end as remedy,
    case
        when people_rate is null and labeled_pairs >= 10 and labeled_rate < bar and labeled_rate_high >= bar
            then
                'People give ' || candidate || ' only ' || {{ percent('labeled_rate') }}
                || ' on ' || {{ counted('labeled_pairs', 'pair') }} || '.'
        when basis = 'human_corrected' then 'The correction holds only if the labelled pairs are a random sample.'
        when has_lead and people_rate_low <= bar and people_rate_high >= rate
            then 'Human labels do not confirm the lead: corrected by them it is ' || {{ rate_text('people_rate') }} || '.'
        when people_rate is null and targeted_pairs >= 10
            then 'People differ from the judge on ' || {{ counted('targeted_pairs', 'targeted pair') }} || '. These are no random sample.'
    end as caveat
from {{ ref('int_judge__claims') }} as claims
left join targeted on claims.comparison_id = targeted.targeted_id
left join unread on claims.experiment_id = unread.unread_experiment_id
