-- In a launch experiment, each judge of the roster must have scored 90% of the pairs.
with roster as (
    select * from {{ ref('int_judge__roster') }}
    where task = 'pairwise'
),

launches as (
    select
        {{ rivalry_keys() | join(', ') }},
        max(total_pairs) as all_pairs
    from {{ ref('int_judge__decision_outcomes') }}
    where {{ is_listed('experiment_id', 'judge_launch_experiments') }}
    group by {{ rivalry_keys() | join(', ') }}
),

shares as (
    select
        {{ qualified('launches', rivalry_keys()) }},
        roster.place,
        roster.judge_model_id,
        coalesce(max(outcomes.scored_pairs), 0) / launches.all_pairs as scored_share
    from launches
    inner join roster on {{ same_keys('launches', 'roster', ['experiment_id', 'criterion']) }}
    left join {{ ref('int_judge__decision_outcomes') }} as outcomes
        on {{ same_keys('launches', 'outcomes', rivalry_keys()) }} and {{ same_keys('roster', 'outcomes', contract_keys()) }}
    group by {{ qualified('launches', rivalry_keys()) }}, roster.place, roster.judge_model_id, launches.all_pairs
),

panels as (
    select
        {{ rivalry_keys() | join(', ') }},
        {% set lagging = "case when scored_share < 0.9e0 then judge_model_id || ' (' || " ~ percent('scored_share') ~ " || ')' end" %}
        {{ joined(lagging, ', ', 'place') }} as absent
    from shares
    group by {{ rivalry_keys() | join(', ') }}
),

successions as (
    select distinct later.panel_id
    from {{ ref('judge_drift') }} as drift
    inner join {{ ref('int_judge__panel_members') }} as later on {{ same_keys('drift', 'later', scoring_keys()) }}
    inner join {{ ref('int_judge__panel_members') }} as earlier
        on later.panel_id = earlier.panel_id and drift.previous_contract_id = earlier.contract_id
    where drift.is_succession and drift.shared_count > 0
)

select
    comparison_id,
    goal,
    case
        when launches.all_pairs is null or goal = 'no_regression' then 'not_applicable'
        when panels.criterion is null then 'unknown'
        when absent is null then 'pass'
        else 'block'
    end as status,
    case
        when launches.all_pairs is null then 'The experiment is not in judge_launch_experiments.'
        when panels.criterion is null then 'judge_roster lists no judges.'
        when absent is null then 'Each judge of the roster scored the pairs.'
        else 'These judges of the roster scored under 90% of the pairs: ' || absent || '.'
    end as evidence,
    if(absent is null, 'List the judges in judge_roster.', 'Mend those judges, and make their calls in judge_queue.') as remedy,
    case when panel_id is not null then 'The panel counts a judge and its successor as two: see judge_drift.' end as caveat
from {{ ref('int_judge__claims') }} as claims
left join launches on {{ same_keys('claims', 'launches', rivalry_keys()) }}
left join panels on {{ same_keys('claims', 'panels', rivalry_keys()) }}
left join successions on claims.comparison_id = successions.panel_id
