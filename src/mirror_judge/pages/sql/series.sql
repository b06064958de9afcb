{% import '_shared.sql' as shared with context %}
-- Those with an open alert are first.
select *, (select count(*) from judge_alerts as a where a.series_id = s.series_id and is_open) as open_alerts,
    {{ shared.on_any_scale('earlier_mean') }} as raw_earlier_mean, {{ shared.on_any_scale('week_mean') }} as raw_week_mean,
    getvariable('judge_names')[contract_id] as judge, getvariable('judge_names')[nullif((
        select max(scale_contract_id) from (
            select series_id, day, scale_contract_id from judge_daily_scores where bridged_mean_score is not null
            union all select series_id, day, scale_contract_id from judge_daily_winrates where bridged_winrate is not null
        ) as days
        where days.series_id = s.series_id and days.day = s.last_day
    ), contract_id)] as scale_judge,
    coalesce(day_count < $least_days::int, false) and not exists (from judge_alerts as a where a.series_id = s.series_id and is_open) as is_folded
from judge_series as s left join {{ shared.series_scales() }} using (experiment_id, criterion, task)
where {{ shared.chosen('s', false, ['model', 'incumbent_model']) }}
order by open_alerts desc, status = 'watched' desc, day_count < $least_days::int asc, last_day desc nulls last, experiment_id, criterion, model, series_id
