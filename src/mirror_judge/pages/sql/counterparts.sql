{% import '_shared.sql' as shared with context %}
-- The comparison of the same two models that fits the filters: $pinned itself, or else that of the latest rubric.
select other.comparison_id
from judge_decisions as own
inner join judge_decisions as other on own.model_a = other.model_a and own.model_b = other.model_b
left join judge_contracts as used on other.contract_id = used.contract_id
where own.comparison_id = $pinned and {{ shared.chosen('other', candidate=['model_a', 'model_b']) }}
    {% if 'experiment' not in has %}and own.experiment_id = other.experiment_id{% endif %}
    {% if 'criterion' not in has %}and own.criterion = other.criterion{% endif %}
order by own.contract_id = other.contract_id desc, other.is_primary desc, used.last_used_at desc nulls last, other.comparison_id
