-- The latest pairs must not name the incumbent.
with claims as (
    {{ doubted_claims(['latest']) }}
),

changes as (
    select distinct members.decision_id as changed_id
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__daily_means') }} as days on members.comparison_id = days.source_id
    qualify days.has_changed and days.day = max(days.day) over (partition by members.decision_id, members.comparison_id)
),

latest_calls as (
    select
        members.decision_id as called_id,
        sum(calls.calls) as calls,
        sum(calls.errors) as errors
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__call_days') }} as calls on members.comparison_id = calls.source_id
    where calls.day is not null
    group by members.decision_id, calls.day
    qualify calls.day = max(calls.day) over (partition by members.decision_id) and count(*) over (partition by members.decision_id) > 1
),

-- Where a set is judged again and again, a night that failed leaves each pair its old score.
dated as (
    select
        claims.*,
        coalesce(2 * latest_calls.errors > latest_calls.calls and latest_calls.errors > claims.total_pairs, false) as is_outdated
    from claims
    left join latest_calls on claims.comparison_id = latest_calls.called_id
)

select
    comparison_id,
    goal,
    case
        when not has_lead and goal <> 'no_regression' then 'not_applicable'
        when is_outdated then 'block'
        when doubted_rate is null then if(has_lead, 'unknown', 'not_applicable')
        when doubted_rate_high < bar then 'block'
        else 'pass'
    end as status,
    coalesce(
        case when is_outdated then 'Most calls of the latest day failed, so the verdicts are old ones.' end,
        'On the latest ' || {{ counted('pairs_touched', 'pair') }} || ', ' || candidate
        || ' wins ' || {{ rate_text('doubted_rate') }} || '.',
        if(has_lead, 'Under 50 scored pairs have a time.', 'There is no lead to test.')
    ) as evidence,
    case
        when is_outdated then 'Mend the judge, and judge the set again.'
        when doubted_rate is null then 'Log judged_at for at least 50 pairs.'
        else 'Find what changed in judge_daily_winrates, and judge the present state in an experiment of its own.'
    end as remedy,
    case when changed_id is not null then 'The last seven days differ from those before: see judge_daily_winrates.' end as caveat
from dated
left join changes on dated.comparison_id = changes.changed_id
