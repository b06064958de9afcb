{% import '_shared.sql' as shared with context %}
-- Those with an open alert are first.
select *, (select count(*) from judge_alerts as a where a.series_id = s.series_id and is_open) as open_alerts,
    {{ shared.on_any_scale('earlier_mean') }} as raw_earlier_mean, {{ shared.on_any_scale('week_mean') }} as raw_week_mean
from judge_series as s left join {{ shared.series_scales() }} using (experiment_id, criterion, task)
where {{ shared.chosen('s', false, ['model', 'incumbent_model']) }}
order by open_alerts desc, status = 'watched' desc, last_day desc nulls last, experiment_id, criterion, model, series_id
