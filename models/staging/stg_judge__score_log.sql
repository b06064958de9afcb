{{ config(materialized=staging_materialization('judge_score_log')) }}

with typed as (
    {{ read_input('judge_score_log') }}
)

select
    coalesce(experiment_id, 'default') as experiment_id,
    coalesce(judge_model_id, 'unknown') as judge_model_id,
    coalesce(rubric_version, 'unknown') as rubric_version,
    coalesce(prompt_template_hash, 'unknown') as prompt_template_hash,
    coalesce(model, 'unknown') as model,
    coalesce(criterion, 'default') as criterion,
    item_id,
    prompt_id,
    segment,
    content_id,
    coalesce(length, cast(length(response) as bigint)) as length,
    coalesce(format, {{ response_format('response') }}) as format,
    position_randomized,
    score_with_reference,
    few_shot_count,
    skip_reason,
    judgment_id,
    judged_at,
    score as given_score,
    {{ rescaled_score('score') }} as rescaled_score,
    unreadable,
    unreadable_value
from typed
