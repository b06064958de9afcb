-- The columns that a viewer can pick: segment, and all that judge_pass_through and judge_segments carry.
select name as split_by
from (select * from judge_pair_facts limit 1) as one
cross join jsonb_object_keys(to_jsonb(one)) as name
where name not in (
    'comparison_id', 'experiment_id', 'contract_id', 'judge_model_id', 'rubric_version', 'prompt_template_hash',
    'model_a', 'model_b', 'criterion', 'pair_id', 'prompt_id', 'day', 'score_b', 'win_b', 'win_a', 'tie', 'flip',
    'first_slot', 'length_a', 'length_b', 'cost_usd', 'design_effect'
)
