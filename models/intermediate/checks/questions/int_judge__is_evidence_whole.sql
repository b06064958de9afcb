-- Does the claim survive the cases that failed or are missing?
{% set leads = ref('int_judge__leads') %}

with pairs as (
    select
        leads.*,
        coalesce(doubts.cases_touched, due_pairs - scored_cases) as missing,
        coalesce(has_lead and not {{ holds() }}, false) as is_undone
    from {{ leads }} as leads
    left join {{ ref('int_judge__estimates') }} as doubts on leads.claim_id = doubts.claim_id and doubts.scenario = 'missing_lost'
    where is_pairs
),

unfinished as (
    select distinct claims.claim_id as unfinished_id
    from {{ ref('int_judge__score_matchups') }} as claims
    inner join {{ ref('int_judge__score_calls') }} as calls
        on claims.experiment_id = calls.experiment_id and calls.model in (claims.model_a, claims.model_b)
    where calls.is_unfinished and calls.status <> 'skipped'
),

scores as (
    select
        *,
        -- Items that were left out by design are no gap. Those that failed still are.
        if({{ flag_setting('judge_random_sample') }}, candidate_failures, scored_items_A - shared_items) as only_A,
        if({{ flag_setting('judge_random_sample') }}, incumbent_failures, scored_items_B - shared_items) as only_B,
        if({{ flag_setting('judge_random_sample') }}, listed_items, scored_items_A) as due_A,
        if({{ flag_setting('judge_random_sample') }}, listed_items, scored_items_B) as due_B
    from {{ leads }} as leads
    left join unfinished on leads.claim_id = unfinished.unfinished_id
    where not is_pairs
),

rivalries as (
    select
        {{ rivalry_keys() | join(', ') }},
        max(total_cases) as all_pairs
    from {{ ref('int_judge__claims') }}
    where is_pairs and {{ is_listed('experiment_id', 'judge_launch_experiments') }}
    group by {{ rivalry_keys() | join(', ') }}
),

shares as (
    select
        {{ qualified('rivalries', rivalry_keys()) }},
        roster.place,
        roster.judge_model_id,
        coalesce(max(claims.scored_cases), 0) / rivalries.all_pairs as scored_share
    from rivalries
    left join {{ ref('int_judge__roster') }} as roster
        on roster.task = 'pairwise' and {{ same_keys('rivalries', 'roster', ['experiment_id', 'criterion']) }}
    left join {{ ref('int_judge__claims') }} as claims
        on {{ same_keys('rivalries', 'claims', rivalry_keys()) }} and {{ same_keys('roster', 'claims', contract_keys() + ['task']) }}
    group by {{ qualified('rivalries', rivalry_keys()) }}, roster.place, roster.judge_model_id, rivalries.all_pairs
),

panels as (
    select
        {{ rivalry_keys() | join(', ') }},
        count(place) as roster_size,
        {% set lagging = "case when scored_share < 0.9e0 then judge_model_id || ' (' || " ~ percent('scored_share') ~ " || ')' end" %}
        {{ joined(lagging, ', ', 'place') }} as absent
    from shares
    group by {{ rivalry_keys() | join(', ') }}
),

successions as (
    select distinct later.panel_id
    from {{ ref('judge_drift') }} as drift
    inner join {{ ref('int_judge__standings') }} as later on {{ same_keys('drift', 'later', scoring_keys()) }}
    inner join {{ ref('int_judge__standings') }} as earlier
        on later.panel_id = earlier.panel_id and drift.previous_contract_id = earlier.contract_id
    where drift.is_succession and drift.shared_count > 0
)

-- The lead must hold even if every failed or missing call went against the candidate.
select
    claim_id,
    goal,
    'missing_pairs' as gate,
    case
        when missing + waived_pairs = 0 then 'pass'
        when not has_lead then 'not_applicable'
        when is_undone then 'block'
        else if(waived_pairs > 0, 'waived', 'pass')
    end as status,
    case
        when missing > 0 then if(is_undone, 'missing.undoes', 'missing.some')
        else if(waived_pairs > 0, 'missing.sampled', 'missing.none')
    end as evidence,
    if(lost_pairs > 0, 'missing.call_or_declare', 'missing.call') as remedy,
    concat_ws(' ', case when missing > 0 and not is_undone then 'missing.count' end, case when not_reached_pairs > 0 then 'missing.due' end)
        as caveat,
    {{ named(
        missing=whole_number('missing'), pairs=counted('due_pairs', 'pair'), verb="if(missing = 1, 'lacks', 'lack')",
        untried=counted('waived_pairs', 'listed pair'), due=counted('not_reached_pairs', 'pair')
    ) }} as arguments
from pairs

union all

-- The candidate must have been scored wherever the baseline was. On scores, the worst case would use up the margin.
select
    claim_id,
    goal,
    'coverage' as gate,
    case
        when not is_same_contract then 'not_applicable'
        when unfinished_id is not null or 5 * only_A > due_A or (not is_oriented and 5 * only_B > due_B) then 'block'
        when 5 * outdated_items_B > scored_items_B then 'block'
        -- A win that stands even if each of those items fell by the whole scale.
        when is_oriented and gain_low * shared_items > only_A then 'pass'
        else if({{ outnumbers('only_A', 'only_B', 'is_oriented') }}, 'block', 'pass')
    end as status,
    case
        when not is_same_contract then 'coverage.no_contract'
        when unfinished_id is not null then 'coverage.unfinished'
        when 5 * outdated_items_B > scored_items_B then 'coverage.outdated'
        else if(only_B > only_A and not is_oriented, 'coverage.of_candidate', 'coverage.of_incumbent')
    end as evidence,
    concat_ws(' ', 'coverage.finish', case when unfinished_id is null and only_A > candidate_failures then 'coverage.declare' end)
        as remedy,
    case when could_failures_change_it then 'coverage.could_change' end as caveat,
    {{ named(
        outdated=counted('outdated_items_B', 'item'), both=whole_number('shared_items'), own=counted('scored_items_B', 'item'),
        other=counted('scored_items_A', 'item')
    ) }} as arguments
from scores

union all

-- In a launch experiment, each judge of the roster must have scored 90% of the pairs.
select
    claim_id,
    goal,
    'panel' as gate,
    case
        when roster_size is null or goal = 'no_regression' then 'not_applicable'
        when roster_size = 0 then 'unknown'
        else if(absent is null, 'pass', 'block')
    end as status,
    case
        when roster_size is null then 'panel.not_listed'
        when roster_size = 0 then 'panel.no_roster'
        else if(absent is null, 'panel.whole', 'panel.absent')
    end as evidence,
    if(absent is null, 'panel.list_judges', 'panel.mend') as remedy,
    case when panel_id is not null then 'panel.successor' end as caveat,
    {{ named(absent='absent') }} as arguments
from pairs
left join panels on {{ same_keys('pairs', 'panels', rivalry_keys()) }}
left join successions on pairs.claim_id = successions.panel_id
