{% import '_shared.sql' as shared with context %}
-- A pair that a rule settled may have no date. Each day gets its share of those, or the days would be kinder than the whole.
-- The marts have no interval for such a rate.
with undated as (
    select count(*) as undated_pairs, avg(if(candidate_side = 'B', score_B, 1 - score_B)) as undated_winrate,
        undated_pairs / (select scored_pairs from judge_decisions where comparison_id = $decision) as share
    from {{ shared.any_pairs() }} inner join {{ shared.parts() }} using (comparison_id)
    where scored_by = 'floor' and coalesce(occurred_at, judged_at) is null
)

select
    try_cast(slice as date) as day, is_other_way, scored_pairs,
    {% for own, name in [('slice_winrate', 'day_winrate'), ('winrate', 'winrate')] %}
    {{ own }} + coalesce(share * (undated_winrate - {{ own }}), 0) as {{ name }},
    {% endfor %}
    if(undated_pairs = 0, winrate_low, null) as winrate_low, if(undated_pairs = 0, winrate_high, null) as winrate_high,
    is_flagged as has_changed, comparison_id, undated_pairs, undated_winrate
from judge_decision_slices, undated
where decision_id = $decision and dimension = 'day'
order by day desc, is_other_way asc
