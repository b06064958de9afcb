-- What are the mirror rates, straight from the calls? judge_winrates gives the same, with an interval.
with pairs as (
    select
        comparison_id,
        pair_id,
        -- Repeated calls vote: +1 for B, -1 for A.
        sum(case winner when 'B' then 1 when 'A' then -1 else 0 end) filter (where presentation_order = 'AB') as a_first,
        sum(case winner when 'B' then 1 when 'A' then -1 else 0 end) filter (where presentation_order = 'BA') as b_first
    from {{ ref('judge_calls') }}
    where status = 'used'
    group by comparison_id, pair_id
)

select
    comparison_id,
    count(*) filter (where a_first > 0 and b_first > 0) / count(*) as mirror_winrate_B,
    count(*) filter (where a_first < 0 and b_first < 0) / count(*) as mirror_winrate_A,
    count(*) filter (where a_first * b_first <= 0) / count(*) as tie_rate
from pairs
where a_first is not null and b_first is not null
group by comparison_id
