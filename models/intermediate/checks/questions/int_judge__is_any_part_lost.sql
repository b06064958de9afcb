-- Is any part lost?
{% set leads = ref('int_judge__leads') %}

with searches as (
    select
        claim_id as searched_id,
        count(*) as searched_groups
    from {{ ref('int_judge__prompt_groups') }}
    group by claim_id
),

-- Where a set is judged again and again, a night that failed leaves each pair its old score.
last_days as (
    select
        members.claim_id as called_id,
        sum(calls.calls) as last_calls,
        sum(calls.errors) as last_errors
    from {{ ref('int_judge__members') }} as members
    inner join {{ ref('int_judge__call_days') }} as calls on members.comparison_id = calls.source_id
    where calls.day is not null
    group by members.claim_id, calls.day
    qualify calls.day = max(calls.day) over (partition by members.claim_id) and count(*) over (partition by members.claim_id) > 1
),

latest as (
    select
        leads.*,
        {{ estimate_columns('estimates', 'estimate') }},
        estimates.estimate_z,
        coalesce(2 * last_errors > last_calls and last_errors > total_cases, false) as is_outdated
    from {{ leads }} as leads
    left join {{ ref('int_judge__estimates') }} as estimates on leads.claim_id = estimates.claim_id and estimates.gate = 'recent'
    left join last_days on leads.claim_id = last_days.called_id
),

tails as (
    select
        *,
        {{ alarm_budget(0.05) }} / moving_claims as level
    from {{ leads }}
    where not is_pairs
),

others as (
    select
        leads.claim_id as own_id,
        leads.goal as own_goal,
        {% set is_lost = "others.is_lost and not (leads.goal = 'no_worse' and others.is_non_inferior)" %}
        {{ joined('case when ' ~ is_lost ~ " then others.criterion || ' (' || finding || ')' end", ', ', 'others.criterion') }} as lost,
        {{ joined('case when others.has_failed then others.criterion end', ', ', 'others.criterion') }} as failed,
        {{ joined('case when not others.is_decided then others.criterion end', ', ', 'others.criterion') }} as undecided
    from {{ leads }} as leads
    inner join {{ ref('int_judge__criteria') }} as others on {{ same_keys('leads', 'others', launch_keys()) }}
    -- Scores on the claim's own criterion are another kind of evidence, and count too.
    where leads.is_pairs and (others.criterion <> leads.criterion or others.source = 'scores')
    group by leads.claim_id, leads.goal
)

-- No group of prompts may be clearly lost. Where the whole is lost, its groups are no news.
select
    leads.claim_id,
    leads.goal,
    'segments' as gate,
    case when searched_id is null or is_firm_loss then 'not_applicable' when gate = 'segments' then 'block' else 'pass' end
        as status,
    case when gate = 'segments' then 'group.lost' when searched_id is null then 'segments.none' else 'segments.sound' end as evidence,
    concat_ws(' ', 'segments.mend', case when group_by <> 'segment' then 'segments.ignore' end) as remedy,
    null as caveat,
    map_concat({{ group_words() }}, {{ named(count=counted('searched_groups', 'group')) }}) as arguments
from {{ leads }} as leads
left join searches on leads.claim_id = searches.searched_id
left join {{ ref('int_judge__group_findings') }} as parts
    on {{ same_keys('leads', 'parts', ['claim_id', 'goal']) }} and parts.group_place = 1

union all

-- The latest cases must not name the incumbent.
select
    claim_id,
    goal,
    'recent' as gate,
    case
        when if(is_pairs, not has_lead and goal <> 'no_regression', is_firm_loss) then 'not_applicable'
        when is_outdated or {{ shows_loss('estimate') }} then 'block'
        when estimate is null then if(is_pairs and has_lead, 'unknown', 'not_applicable')
        else 'pass'
    end as status,
    case
        when is_outdated then 'recent.outdated'
        when not is_pairs then if(estimate is null, 'recent.one_day', 'recent.day')
        when estimate is not null then 'recent.pairs'
        else if(has_lead, 'recent.no_times', 'goal.no_lead')
    end as evidence,
    case
        when is_outdated then 'recent.judge_again'
        when estimate is null then 'recent.log_times'
        else if(is_pairs, 'recent.find_in_rates', 'recent.find_in_scores')
    end as remedy,
    case when is_pairs and abs({{ z_of_interval('estimate', 'gain') }}) > 3.1e0 then 'recent.differs' end as caveat,
    {{ named() }} as arguments
from latest

union all

-- A win on one criterion does not pay for a loss on another, or for a judge that failed there.
select
    claim_id,
    goal,
    'other_criteria' as gate,
    case
        when own_id is null then 'not_applicable'
        when coalesce(lost, failed) is not null then 'block'
        else if(undecided is null, 'pass', 'unknown')
    end as status,
    case
        when lost is not null then 'others.lost'
        when failed is not null then 'others.failed'
        when undecided is not null then 'others.undecided'
        else if(own_id is null, 'others.none', 'others.kept')
    end as evidence,
    if(lost is null, 'others.judge_more', 'others.mend') as remedy,
    null as caveat,
    {{ named(criteria='coalesce(lost, failed, undecided)') }} as arguments
from {{ leads }} as leads
left join others on leads.claim_id = others.own_id and leads.goal = others.own_goal
where is_pairs

union all

-- A level mean may hide a few disasters, a fall of the pass rate, or cases that no longer pass every trial.
select
    claim_id,
    goal,
    'tail' as gate,
    case
        when is_firm_loss or launch_objection = 'likely' or (is_better and not is_oriented) then 'not_applicable'
        else if(least(large_moves_p_value, passes_p_value, all_trials_p_value) < level, 'block', 'pass')
    end as status,
    case when large_falls is null then 'goal.undecided' when all_trials_p_value < level then 'tail.all_trials' else 'tail.counts' end
        as evidence,
    'tail.read' as remedy,
    null as caveat,
    {{ named(
        falls=counted('large_falls', 'item'), rises=whole_number('large_rises'), failures=whole_number('new_failures'),
        passes=whole_number('new_passes'), own=percent('candidate_pass_all'), other=percent('incumbent_pass_all')
    ) }} as arguments
from tails
