{% import '_shared.sql' as shared with context %}
{% import '_lists.sql' as lists with context %}
select calls.pair_id, calls.experiment_id, calls.criterion, calls.model_a, calls.model_b, judge_model_id, presentation_order, status, reason, offending_value,
    calls.contract_id, {{ shared.judge_name('calls') }} as judge
from judge_calls as calls
{% if 'q' in has %}left join judge_cases as texts on {{ shared.same_case('calls', 'texts', ['model_a', 'model_b', 'pair_id']) }}{% endif %}
where status = $status {% if 'reason' in has %}and reason = $reason{% endif %} and {{ shared.chosen('calls', candidate=['model_a', 'model_b']) }}
    {{ lists.in_period('calls') }}{{ lists.searched('calls.pair_id, reason, offending_value') }}
    {% if show %}and (comparison_id, calls.pair_id) in (select (comparison_id, pair_id) from ({% include 'pairs.sql' %})){% endif %}
order by all
