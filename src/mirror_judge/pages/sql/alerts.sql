{% import '_shared.sql' as shared with context %}
from judge_alerts as a
where {{ shared.chosen('a', false, ['model', 'incumbent_model']) }} {% if 'is_open' in has %}and is_open = $is_open::boolean{% endif %}
order by answer_rank
