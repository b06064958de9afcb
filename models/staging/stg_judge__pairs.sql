with typed as (
    {{ staged_input('judge_pairs', placed_in('judge_pairs')) }}
)

select
    {{ matchup_keys() | join(', ') }},
    pair_id,
    {{ pair_features('typed') }},
    {{ pair_detail_columns('typed') }},
    {{ kept_texts(pair_texts()) }},
    {{ text_hash(pair_texts(), placed_in('judge_pairs')) }} as text_hash,
    occurred_at,
    own_values,
    unsearched_columns,
    unreadable,
    unreadable_value{{ and_carried() }}
from typed
