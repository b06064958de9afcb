-- Each verdict that a label can check: one for each order of a pair, else one for the pair or item.
with points as (
    select
        {{ pair_as_case('pairs') }},
        {{ qualified('pairs', ['contract_id', 'prompt_id', 'judged_at', 'labeled_at']) }},
        human_score_B as human_score,
        case orders.shown
            when 'AB' then 1 - {{ first_slot_score('verdict_AB') }}
            when 'BA' then {{ first_slot_score('verdict_BA') }}
            else case when coalesce(verdict_AB, verdict_BA) is null then judge_score_B end
        end as score
    from {{ ref('int_judge__labeled_pairs') }} as pairs
    cross join (values ('AB'), ('BA'), ('none')) as orders (shown)
    union all
    select
        {{ item_as_case('items') }},
        {{ qualified('items', ['contract_id', 'prompt_id', 'judged_at', 'labeled_at', 'human_score', 'score']) }}
    from {{ ref('int_judge__items') }} as items
)

select
    {{ (case_keys() + ['contract_id', 'prompt_id']) | join(', ') }},
    {{ verdict_of('human_score', is_human=true) }} as human_verdict,
    {{ verdict_of('score') }} as verdict,
    greatest(judged_at, labeled_at) as checked_at
from points
where score is not null and human_score is not null
