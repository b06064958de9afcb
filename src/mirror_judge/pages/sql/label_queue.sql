{% import '_shared.sql' as shared with context %}
select
    queue.*, (reason = 'likely_error')::varchar as is_targeted, texts.prompt, texts.reference, texts.context, texts.response, texts.response_a, texts.response_b,
    coalesce(texts.response, texts.response_a, texts.response_b) is not null as has_texts, scale_low, scale_high, lower_is_better,
    texts.lowest_response is not null as has_several_responses,
    (scale_low, scale_high) = (0, 1) and not exists (
        from judge_scores where judge_scores.criterion = queue.criterion and used_calls = 1 and judge_score not in (0, 1)
    ) as is_pass_fail
{% if 'undone' in has -%}
-- The case of a label that was taken back, which may have left the queue.
from (
    select nullif(columns(* exclude (is_targeted)), ''), if(pair_id = '', 'pointwise', 'pairwise') as task, 0 as queue_rank,
        if(lower(is_targeted) = 'true', 'likely_error', 'random_sample') as reason
    from (select unnest(from_json($undone, '[{"experiment_id": "varchar", "criterion": "varchar", "model_a": "varchar", "model_b": "varchar",
        "pair_id": "varchar", "model": "varchar", "item_id": "varchar", "is_targeted": "varchar"}]'), recursive := true))
) as queue
{% else -%}
from (
    from judge_label_queue
    union all by name
    -- Where no judge has been called yet, the mart has no queue. The sample is then drawn from the texts.
    select experiment_id, criterion, task, model_a, model_b, pair_id, model, item_id, 'random_sample' as reason, true as is_unjudged,
        row_number() over (partition by experiment_id order by md5(concat_ws('|', criterion, model_a, model_b, pair_id, model, item_id))) as queue_rank
    from judge_cases
    where experiment_id not in (
        select experiment_id from judge_scores where used_calls > 0 union select experiment_id from judge_pair_verdicts where used_calls > 0
    )
    qualify queue_rank <= $target::double
) as queue
{% endif -%}
left join judge_cases as texts
    on {{ shared.same_case('queue', 'texts', ['task']) }} and coalesce(queue.pair_id, queue.item_id) = coalesce(texts.pair_id, texts.item_id)
    and (queue.model_a, queue.model_b, queue.model) is not distinct from (texts.model_a, texts.model_b, texts.model)
left join (select distinct criterion, scale_low, scale_high, lower_is_better from judge_score_summary) as scales on queue.criterion = scales.criterion
where {{ 'true' if 'undone' in has else shared.chosen('queue', false) }}
order by reason desc, queue.experiment_id asc, queue_rank asc
