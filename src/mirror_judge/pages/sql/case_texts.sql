{% import '_shared.sql' as shared with context %}
from judge_cases
where {{ shared.is_the_case(['model_a', 'model_b', 'pair_id'] if 'case_pair_id' in has else ['model', 'item_id']) }}
