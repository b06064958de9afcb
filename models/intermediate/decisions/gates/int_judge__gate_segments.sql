-- No segment may be clearly lost. A contract's segments on all criteria of the launch are tested together.
with measured as (
    select
        segments.*,
        claims.goal as own_goal,
        {{ z_of_interval('segments.segment_rate', 'claims.bar') }} as segment_z
    from {{ ref('int_judge__decision_segments') }} as segments
    inner join {{ ref('int_judge__claims') }} as claims on segments.decision_id = claims.comparison_id
),

-- A segment that is won is no evidence of a loss, and so must not lower the bar for the others.
tested as (
    select
        *,
        if(segment_z < 0, {{ normal_p_value('segment_z') }}, 1e0) as p_value
    from measured
),

adjusted as (
    {{ benjamini_hochberg('tested', launch_keys() + ['contract_id', 'own_goal']) }}
),

worst as (
    select
        {{ qualified('adjusted', ['decision_id', 'own_goal', 'segment_by', 'segment', 'pairs']) }},
        {{ estimate_columns('adjusted', 'segment_rate') }},
        adjusted_p_value < {{ significance_level() }} as is_lost
    from adjusted
    qualify row_number() over (partition by decision_id, own_goal order by round(segment_z, 9), segment_by, segment) = 1
)

select
    comparison_id,
    goal,
    case when is_lost is null or is_candidate_worse then 'not_applicable' when is_lost then 'block' else 'pass' end as status,
    coalesce(
        if(is_lost, 'In the ', 'No segment is clearly lost. In the weakest, the ') || segment_by || ' ' || segment || ', ' || candidate
        || ' wins ' || {{ rate_text('segment_rate') }} || ' of ' || {{ counted('pairs', 'pair') }} || '.',
        'There are no segments to compare.'
    ) as evidence,
    'Mend that segment or keep ' || incumbent || ' there. To accept the loss, waive segments.' as remedy,
    '' as caveat
from {{ ref('int_judge__claims') }} as claims
left join worst on claims.comparison_id = worst.decision_id and claims.goal = worst.own_goal
