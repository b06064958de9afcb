{% import '_shared.sql' as shared with context %}
-- The days that the series follows. Two judges may have scored a day, and only one of them counts.
with days as (
    select series_id, day, experiment_id, criterion, contract_id, judge_model_id, rubric_version, model, scale_contract_id,
        bridged_mean_score as bridged, mean_score as as_judged
    from judge_daily_scores
    union all
    select series_id, day, experiment_id, criterion, contract_id, judge_model_id, rubric_version, candidate_model, scale_contract_id, any_value(bridged_winrate),
        sum(scored_pairs * if(candidate_model = model_b, winrate_B, 1 - winrate_B)) / sum(scored_pairs)
    from judge_daily_winrates
    group by all
)

select day, model, {{ shared.judge_name('days') }} as judge,
    {{ shared.on_any_scale('bridged') }} as bridged, {{ shared.on_any_scale('as_judged') }} as as_judged,
    coalesce(lag(contract_id) over (order by day) <> contract_id, false) as is_new_judge,
    coalesce(lag(scale_contract_id) over (order by day) <> scale_contract_id, false) as is_new_scale, contract_id, scale_contract_id
from days inner join (select series_id, task from judge_series) using (series_id)
left join {{ shared.series_scales() }} using (experiment_id, criterion, task)
where series_id = $series and days.bridged is not null
order by day desc
