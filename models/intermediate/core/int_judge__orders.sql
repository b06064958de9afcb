-- One row per pair and order. A call whose order is hidden goes with AB, where it has no slot to vote for.
{{ config(materialized='view') }}

-- Nearly every order has a single call, which passes through.
select
    comparison_key,
    pair_id,
    coalesce(presentation_order, 'AB') as shown,
    {{ pair_attributes() | join(', ') }},
    slot_vote,
    side_vote,
    cast(presentation_order is not null as int) as calls,
    cast(side_vote is not null as int) as used_calls,
    cast(status = 'judge_error' as int) as error_calls,
    cast(slot_vote is not null as int) as slot_votes,
    false as do_votes_differ,
    case when slot_vote is not null then judge_confidence end as confidence,
    weight,
    weight * coalesce(probability_B, (side_vote + 1) / 2e0) as weight_for_B,
    position_randomized,
    is_tuned_on,
    case when status = 'used' then calls.judged_at end as judged_at,
    occurred_at,
    calls.judged_at as logged_at,
    cost_usd{{ and_carried() }}
from {{ ref('int_judge__calls') }} as calls
left join {{ ref('int_judge__irregular_pairs') }} as irregular on irregular.pair_hash = {{ pair_hash('calls') }}
where status in ('used', 'judge_error') and irregular.pair_hash is null

union all

-- Repeats of one order vote.
select
    comparison_key,
    pair_id,
    coalesce(presentation_order, 'AB') as shown,
    {{ pair_attributes() | join(', ') }},
    cast(sum(slot_vote) as int) as slot_vote,
    cast(sum(side_vote) as int) as side_vote,
    count(presentation_order) as calls,
    count(side_vote) as used_calls,
    count(*) filter (where status = 'judge_error') as error_calls,
    count(slot_vote) as slot_votes,
    coalesce(min(slot_vote) <> max(slot_vote), false) as do_votes_differ,
    avg(case when slot_vote is not null then judge_confidence end) as confidence,
    sum(weight) as weight,
    sum(weight * coalesce(probability_B, (side_vote + 1) / 2e0)) as weight_for_B,
    bool_or(position_randomized) as position_randomized,
    bool_or(is_tuned_on) as is_tuned_on,
    max(case when status = 'used' then judged_at end) as judged_at,
    max(occurred_at) as occurred_at,
    max(calls.judged_at) as logged_at,
    sum(cost_usd) as cost_usd{{ and_carried(smallest('%s')) }}
from {{ ref('int_judge__calls') }} as calls
inner join {{ ref('int_judge__irregular_pairs') }} as irregular on irregular.pair_hash = {{ pair_hash('calls') }}
where status in ('used', 'judge_error')
group by comparison_key, pair_id, coalesce(presentation_order, 'AB'), {{ pair_attributes() | join(', ') }}

union all

-- A pair that a floor rule settled needs no call.
select
    comparison_key,
    pair_id,
    'AB' as shown,
    {{ pair_attributes() | join(', ') }},
    {{ nulls(['slot_vote', 'side_vote', 'calls', 'used_calls', 'error_calls', 'slot_votes', 'do_votes_differ', 'confidence']) }},
    {{ nulls(['weight', 'weight_for_B']) }},
    false as position_randomized,
    {{ nulls(['is_tuned_on', 'judged_at']) }},
    occurred_at,
    logged_at,
    null as cost_usd{{ and_carried() }}
from {{ ref('int_judge__unjudged_floor_pairs') }}
