{% import '_shared.sql' as shared with context %}
select rater_id, human_verdict, human_score, is_targeted, labeled_at from judge_case_labels
where {{ shared.is_the_case(['model_a', 'model_b', 'pair_id'] if 'case_pair_id' in has else ['model', 'item_id']) }}
order by label_number
