-- Each verdict that a label can check: one per order of a pair, one per item.
with pair_points as (
    select
        pairs.*,
        case orders.shown
            when 'AB' then case pairs.verdict_AB when 'first' then 'A' when 'second' then 'B' when 'tie' then 'tie' end
            when 'BA' then case pairs.verdict_BA when 'first' then 'B' when 'second' then 'A' when 'tie' then 'tie' end
            else case when coalesce(pairs.verdict_AB, pairs.verdict_BA) is null then {{ side_of_score('pairs.judge_score_B') }} end
        end as verdict
    from {{ ref('int_judge__labeled_pairs') }} as pairs
    cross join (values ('AB'), ('BA'), ('hidden')) as orders (shown)
)

select
    experiment_id,
    contract_id,
    'default' as criterion,
    'pairwise' as task,
    model_a,
    model_b,
    pair_id as unit_id,
    prompt_id,
    verdict,
    human_choice as human_verdict,
    greatest(judged_at, labeled_at) as checked_at
from pair_points
where verdict is not null

union all

select
    experiment_id,
    contract_id,
    criterion,
    'pointwise' as task,
    model as model_a,
    '' as model_b,
    item_id as unit_id,
    prompt_id,
    {{ pass_or_fail('score') }} as verdict,
    {{ pass_or_fail('human_score') }} as human_verdict,
    greatest(judged_at, labeled_at) as checked_at
from {{ ref('int_judge__described_items') }}
where score is not null and human_score is not null
