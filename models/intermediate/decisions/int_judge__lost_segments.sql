-- The worst segment that each decision's candidate clearly loses.
with segments as (
    select
        members.decision_id,
        {{ qualified('segments', ['comparison_id', 'segment', 'is_flagged']) }},
        segments.scored_pairs as segment_pairs,
        {{ candidate_estimate('rates.is_candidate_b <> members.is_swapped', 'segments.corrected_winrate_B', 'segment_rate') }}
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__decision_rates') }} as rates on members.decision_id = rates.comparison_id
    inner join {{ ref('judge_segment_winrates') }} as segments on members.comparison_id = segments.comparison_id
)

select
    decision_id,
    segment,
    segment_pairs,
    segment_rate
from segments
where is_flagged and segment_rate_high < 0.5e0
qualify row_number() over (partition by decision_id order by segment_rate, segment, comparison_id) = 1
