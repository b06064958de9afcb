select judge_model_id, rubric_version, prompt_template_hash, criterion, criterion_hash, arg_max(anchors, judged_at) as anchors
from (
    from read_parquet(?, union_by_name = true)
    union all by name
    select null::varchar as criterion, null::varchar as criterion_hash, null::bigint as anchors where false
)
group by all
order by max(judged_at), prompt_template_hash
