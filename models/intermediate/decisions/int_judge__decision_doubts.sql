-- What the other marts hold against each decision's result.
with decisions as (
    select
        *,
        {{ judge_label() }} as judge_label,
        least(model_a, model_b) as one_model,
        greatest(model_a, model_b) as other_model,
        -- Relative to name order, so that it still compares where the models have swapped sides.
        case when model_a > model_b then -1 else 1 end
        * case decision when 'B_better' then 1 when 'A_better' then -1 else 0 end as lean
    from {{ ref('int_judge__decision_outcomes') }}
),

dissents as (
    select
        decisions.comparison_id,
        rivals.judge_label,
        rivals.scored_pairs,
        rivals.model_a <> decisions.model_a as is_swapped,
        rivals.contract_id = decisions.contract_id as is_own,
        case when rivals.model_a = decisions.model_a then rivals.winrate_B else 1 - rivals.winrate_B end as winrate_B
    from decisions
    inner join decisions as rivals on {{ same_keys('decisions', 'rivals', ['experiment_id', 'criterion', 'one_model', 'other_model']) }}
    where decisions.lean * rivals.lean = -1
    qualify row_number() over (
        partition by decisions.comparison_id
        order by rivals.contract_id = decisions.contract_id desc, rivals.scored_pairs desc, rivals.comparison_id asc
    ) = 1
),

lost_segments as (
    select
        decisions.comparison_id,
        segments.segment,
        segments.scored_pairs,
        segments.corrected_winrate_B
    from decisions
    inner join {{ ref('int_judge__decision_members') }} as members on decisions.comparison_id = members.decision_id
    inner join {{ ref('judge_segment_winrates') }} as segments on members.comparison_id = segments.comparison_id
    where
        segments.is_flagged
        and {{ for_candidate('segments.corrected_winrate_B_high', 'segments.corrected_winrate_B_low') }} < 0.5e0
    qualify row_number() over (
        partition by decisions.comparison_id
        order by {{ for_candidate('segments.corrected_winrate_B') }}, segments.segment, segments.comparison_id
    ) = 1
),

floors as (
    select
        comparison_id,
        count(*) filter (where score_B > 0) as failures_a,
        count(*) filter (where score_B < 1) as failures_b,
        sum(score_B) as points_B
    from {{ ref('int_judge__decision_pairs') }}
    where {{ has_floor() }} and scored_by = 'floor'
    group by comparison_id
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
    decisions.comparison_id as doubted_id,
    decisions.judge_label,
    dissents.judge_label as dissenting_judge,
    dissents.scored_pairs as dissent_pairs,
    dissents.is_swapped as is_dissent_swapped,
    dissents.is_own as is_dissent_own,
    dissents.winrate_B as dissent_winrate_B,
    lost_segments.segment as lost_segment,
    lost_segments.scored_pairs as lost_segment_pairs,
    lost_segments.corrected_winrate_B as lost_segment_winrate_B,
    floors.failures_a as floor_failures_a,
    floors.failures_b as floor_failures_b,
    -- As under the human_corrected basis, the floor's pairs keep their score and their share.
    {% for bound in ['', '_low', '_high'] %}
        (humans.human_corrected_winrate_B{{ bound }} * humans.judged_pairs + coalesce(floors.points_B, 0))
        / nullif(decisions.scored_pairs, 0) as people_winrate_B{{ bound }},
    {% endfor %}
    successions.panel_id is not null as has_replaced_member
from decisions
inner join {{ ref('int_judge__human_correction') }} as humans on decisions.comparison_id = humans.comparison_id
left join dissents on decisions.comparison_id = dissents.comparison_id
left join lost_segments on decisions.comparison_id = lost_segments.comparison_id
left join floors on decisions.comparison_id = floors.comparison_id
left join successions on decisions.comparison_id = successions.panel_id
