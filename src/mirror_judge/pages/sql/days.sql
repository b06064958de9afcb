select
    try_cast(slice as date) as day, is_other_way, scored_pairs, slice_winrate as day_winrate, winrate, winrate_low, winrate_high,
    is_flagged as has_changed, comparison_id
from judge_decision_slices
where decision_id = $decision and dimension = 'day'
order by day desc, is_other_way asc
