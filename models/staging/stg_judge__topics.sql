with typed as (
    {{ staged_input('judge_topics') }}
)

select
    case when pair_id is null then 'pointwise' else 'pairwise' end as task,
    coalesce(pair_id, item_id) as case_id,
    experiment_id,
    case when pair_id is null then model else model_a end as model_a,
    case when pair_id is not null then model_b end as model_b,
    criterion,
    topic,
    coalesce(kind, 'prompt') as kind,
    coalesce(membership, 1e0) as membership,
    fix,
    case
        when coalesce(pair_id, item_id) is null then 'label.no_id'
        when topic is null then 'topic.empty'
        when kind not in ('prompt', 'failure') then 'topic.no_kind'
        else {{ unreadable_reason('judge_topics', 'unreadable') }}
    end as rejection
from typed
