{% import '_shared.sql' as shared with context %}
-- The daily figure that an alert is about, where that is not the mean of its series.
select
    day, measure, era as scale_contract_id, era as contract_id, false as is_new_judge,
    task = 'pairwise' or measure not in ('segment', 'people') as is_rate,
    case when measure in ('floor', 'errors') then 1 - mean::double when is_rate then mean::double else {{ shared.on_any_scale('mean::double') }} end as bridged
from alert_days inner join judge_alerts using (alert_id)
left join {{ shared.series_scales() }} using (experiment_id, criterion, task)
where alert_id = $alert and measure not in ('score', 'unbridged', 'min_score')
order by day
