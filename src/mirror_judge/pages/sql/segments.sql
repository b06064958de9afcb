select slice as segment, segment_by, is_other_way, scored_pairs, winrate, winrate_low, winrate_high, is_flagged, comparison_id
from judge_decision_slices
where decision_id = $decision and dimension = 'segment'
order by winrate desc, segment_by asc, segment asc, is_other_way asc
