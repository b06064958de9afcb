{% import '_shared.sql' as shared with context %}
with slices as (
    select comparison_id, day, scored_pairs, winrate_B as on_the_day, week_winrate_B as rate, week_winrate_B_low as rate_low,
        week_winrate_B_high as rate_high, has_changed
    from judge_daily_winrates
    union all
    select panel_id, try_cast(slice as date), scored_pairs, winrate_B, winrate_B, winrate_B_low, winrate_B_high, null
    from judge_panel_slices where dimension = 'day'
)

select day, is_other_way, scored_pairs, if(is_b, on_the_day, 1 - on_the_day) as day_winrate, {{ shared.for_candidate('rate') }}, has_changed, comparison_id
from slices inner join {{ shared.parts() }} using (comparison_id)
order by day desc, is_other_way asc
