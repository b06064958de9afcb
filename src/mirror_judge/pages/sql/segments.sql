{% import '_shared.sql' as shared with context %}
with slices as (
    select comparison_id, segment, scored_pairs, corrected_winrate_B as rate, corrected_winrate_B_low as rate_low, corrected_winrate_B_high as rate_high, is_flagged
    from judge_segment_winrates
    union all
    select panel_id, slice, scored_pairs, winrate_B, winrate_B_low, winrate_B_high, null from judge_panel_slices where dimension = 'segment'
)

select segment, is_other_way, scored_pairs, {{ shared.for_candidate('rate') }}, is_flagged, comparison_id
from slices inner join {{ shared.parts() }} using (comparison_id)
order by winrate desc, segment asc, is_other_way asc
