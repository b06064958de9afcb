-- The latest fifth of the pairs must not name the incumbent, and nor must the latest twentieth. Each is at least 50.
with ranked as (
    select
        members.decision_id,
        rounds.prompt_id,
        {{ turned('rounds.score_B', 'members') }} as score_B,
        rank() over (partition by members.comparison_id, members.decision_id order by rounds.judged_at desc) as recency,
        count(*) over (partition by members.comparison_id, members.decision_id) as size
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__rounds') }} as rounds on members.comparison_id = rounds.comparison_id
),

latest as (
    select * from ranked
    where recency <= greatest(50, size / 5)
),

rates as (
    {{ mean_intervals(
        'latest', {'recent_rate_B': 'score_B', 'last_rate_B': 'case when recency <= greatest(50, size / 20) then score_B end'},
        'decision_id', 'prompt_id'
    ) }}
),

changes as (
    select distinct members.decision_id as changed_id
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('judge_daily_winrates') }} as days on members.comparison_id = days.comparison_id
    qualify days.has_changed and days.day = max(days.day) over (partition by members.decision_id, members.comparison_id)
),

compared as (
    select
        outcomes.*,
        {{ candidate_estimate('is_candidate_b', 'rates.recent_rate_B', 'recent_rate') }},
        {{ candidate_estimate('is_candidate_b', 'rates.last_rate_B', 'last_rate') }},
        changes.changed_id is not null as has_changed
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    left join rates on outcomes.comparison_id = rates.decision_id and rates.recent_rate_B_count >= 50
    left join changes on outcomes.comparison_id = changes.changed_id
)

select
    comparison_id,
    case
        when recent_rate is null then 'unknown'
        when not is_candidate_better then 'not_applicable'
        when least(recent_rate_high, last_rate_high) < 0.5e0 then 'block'
        else 'pass'
    end as status,
    coalesce(
        'On the latest pairs, ' || candidate || ' wins '
        || if(last_rate_high < 0.5e0, {{ rate_text('last_rate') }}, {{ rate_text('recent_rate') }}) || '.',
        'Under 50 scored pairs have a time.'
    ) as evidence,
    if(
        recent_rate is null, 'Log judged_at for at least 50 pairs.',
        'Find what changed in judge_daily_winrates, and judge the present state in an experiment of its own.'
    ) as remedy,
    case when has_changed then 'The last seven days differ from those before: see judge_daily_winrates.' end as caveat
from compared
