with typed as (
    {{ read_input('judge_pairs') }}
)

select
    experiment_id,
    model_a,
    model_b,
    pair_id,
    {{ pair_features() }},
    -- Tells a repeated row from one with other texts, without keeping them.
    md5(concat_ws('|', md5(prompt), md5(response_a), md5(response_b))) as text_hash,
    unreadable,
    unreadable_value
from typed
