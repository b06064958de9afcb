-- The pairs and items that a judge saw, on their days and in one shape. A pair's score is B's.
-- A pair that was judged again has a row for each day with a full round of calls.
{{ config(materialized='view') }}

with repeated as (
    select
        comparisons.comparison_key,
        {{ qualified('pairs', ['comparison_id', 'pair_id', 'prompt_id', 'segment']) }}
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join {{ ref('int_judge__comparisons') }} as comparisons on pairs.comparison_id = comparisons.comparison_id
    where pairs.scored_by = 'judge' and pairs.is_repeated
),

votes as (
    select
        {{ qualified('repeated', ['comparison_id', 'pair_id', 'prompt_id', 'segment']) }},
        {% for shown in ['AB', 'BA'] %}
            sign(avg(case calls.presentation_order when '{{ shown }}' then {{ score_of_side('calls.winner') }} end) - 0.5e0)
                as lean_{{ shown }},
        {% endfor %}
        case when max(calls.position_randomized) then sign(avg({{ score_of_side('calls.winner') }}) - 0.5e0) end as random_lean,
        max({{ traffic_time('calls') }}) as happened_at
    from {{ ref('int_judge__calls') }} as calls
    inner join repeated on {{ same_keys('calls', 'repeated', ['comparison_key', 'pair_id']) }}
    where calls.status = 'used' and {{ traffic_time('calls') }} is not null
    group by {{ qualified('repeated', ['comparison_id', 'pair_id', 'prompt_id', 'segment']) }}, {{ traffic_day('calls') }}
),

rounds as (
    select
        *,
        (1 + case when lean_AB = lean_BA then lean_AB when lean_AB <> lean_BA then 0 else random_lean end) / 2 as score_B
    from votes
    where coalesce(lean_AB + lean_BA, random_lean) is not null
),

pairs as (
    select
        {{ qualified('rounds', ['comparison_id', 'pair_id', 'prompt_id', 'segment', 'score_B', 'happened_at']) }},
        false as is_floored
    from rounds
    union all
    select
        {{ qualified('pairs', ['comparison_id', 'pair_id', 'prompt_id', 'segment', 'score_B']) }},
        {{ traffic_time('pairs') }} as happened_at,
        pairs.scored_by = 'floor' as is_floored
    from {{ ref('judge_pair_verdicts') }} as pairs
    left join rounds on {{ same_keys('pairs', 'rounds', ['comparison_id', 'pair_id']) }}
    where rounds.pair_id is null and pairs.score_B is not null and pairs.used_calls > 0 and {{ traffic_time('pairs') }} is not null
)

select
    comparison_id as source_id,
    pair_id as case_id,
    prompt_id,
    segment,
    happened_at,
    cast(happened_at as date) as day,
    score_B as score,
    is_floored,
    cast(null as boolean) as has_passed
from pairs

union all

select
    source_id,
    item_id as case_id,
    prompt_id,
    segment,
    cast(day as timestamp) as happened_at,
    day,
    score,
    is_floored,
    not is_floored and {{ passes('score', 'pass_mark') }} as has_passed
from {{ ref('int_judge__item_days') }}
