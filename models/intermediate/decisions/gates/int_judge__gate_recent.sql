-- The latest pairs must not name the incumbent.
with claims as (
    {{ doubted_claims(['latest']) }}
),

changes as (
    select distinct members.decision_id as changed_id
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('judge_daily_winrates') }} as days on members.comparison_id = days.comparison_id
    qualify days.has_changed and days.day = max(days.day) over (partition by members.decision_id, members.comparison_id)
)

select
    comparison_id,
    goal,
    case
        when not has_lead and goal <> 'no_regression' then 'not_applicable'
        when doubted_rate is null then if(has_lead, 'unknown', 'not_applicable')
        when doubted_rate_high < bar then 'block'
        else 'pass'
    end as status,
    coalesce(
        'On the latest ' || {{ counted('pairs_touched', 'pair') }} || ', ' || candidate
        || ' wins ' || {{ rate_text('doubted_rate') }} || '.',
        if(has_lead, 'Under 50 scored pairs have a time.', 'There is no lead to test.')
    ) as evidence,
    if(
        doubted_rate is null, 'Log judged_at for at least 50 pairs.',
        'Find what changed in judge_daily_winrates, and judge the present state in an experiment of its own.'
    ) as remedy,
    case when changed_id is not null then 'The last seven days differ from those before: see judge_daily_winrates.' end as caveat
from claims
left join changes on claims.comparison_id = changes.changed_id
