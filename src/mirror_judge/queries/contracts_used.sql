-- Each contract and criterion in the runner's log. Version 2 wrote no plus sign in a text_hash.
select
    judge_model_id, rubric_version, prompt_template_hash, criterion, criterion_hash, arg_max(anchors, judged_at) as anchors,
    bool_or(not contains(coalesce(text_hash, ''), '+')) as is_of_version_2, avg(output_tokens) as output_tokens
from log
group by all
order by max(judged_at), prompt_template_hash
