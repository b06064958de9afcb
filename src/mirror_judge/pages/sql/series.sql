{% import '_shared.sql' as shared with context %}
-- Those with an open alert are first.
select *, (select count(*) from judge_alerts as a where a.series_id = s.series_id and is_open) as open_alerts
from judge_series as s
where {{ shared.chosen('s', false, ['model', 'incumbent_model']) }}
order by open_alerts desc, status = 'watched' desc, last_day desc nulls last, experiment_id, criterion, model, series_id
