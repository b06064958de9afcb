-- The pivot: each pair's verdict with A shown first, beside its verdict with B shown first.
{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}

with ab as (
    select * from {{ ref('int_judge__orders') }}
    where shown = 'AB'
),

ba as (
    select * from {{ ref('int_judge__orders') }}
    where shown = 'BA'
),

both_orders as (
    select
        coalesce(ab.comparison_key, ba.comparison_key) as comparison_key,
        coalesce(ab.pair_id, ba.pair_id) as pair_id,
        case sign(ab.slot_vote) when 1 then 'first' when -1 then 'second' when 0 then 'tie' end as verdict_AB,
        case sign(ba.slot_vote) when 1 then 'first' when -1 then 'second' when 0 then 'tie' end as verdict_BA,
        ab.confidence as confidence_AB,
        ba.confidence as confidence_BA,
        coalesce(ab.calls, 0) as calls_AB,
        coalesce(ba.calls, 0) as calls_BA,
        coalesce(ab.used_calls, 0) + coalesce(ba.used_calls, 0) as used_calls,
        coalesce(ab.error_calls, 0) + coalesce(ba.error_calls, 0) as error_calls,
        cast(coalesce(ab.slot_votes, 0) > 1 as int) + cast(coalesce(ba.slot_votes, 0) > 1 as int) as repeated_orders,
        cast(ab.do_votes_differ is true as int) + cast(ba.do_votes_differ is true as int) as disagreeing_orders,
        coalesce(ab.side_vote + ba.side_vote, ab.side_vote, ba.side_vote) as side_vote,
        coalesce(ab.weight + ba.weight, ab.weight, ba.weight) as verdict_weight,
        coalesce(ab.weight_for_B + ba.weight_for_B, ab.weight_for_B, ba.weight_for_B) as weight_for_B,
        greatest(ab.position_randomized, ba.position_randomized) as position_randomized,
        greatest(ab.is_tuned_on, ba.is_tuned_on, false) as is_tuned_on,
        greatest(ab.judged_at, ba.judged_at) as judged_at,
        greatest(ab.occurred_at, ba.occurred_at) as occurred_at,
        greatest(ab.logged_at, ba.logged_at) as logged_at,
        coalesce(ab.cost_usd + ba.cost_usd, ab.cost_usd, ba.cost_usd) as cost_usd,
        {{ from_either('ab', 'ba', pair_attributes() + carried_columns() | list) }}
    from ab
    full join ba on ab.comparison_key = ba.comparison_key and ab.pair_id = ba.pair_id
),

-- B sits second in AB and first in BA. A side wins only by winning both.
outcomes as (
    select
        *,
        case
            when verdict_AB is null or verdict_BA is null then 'incomplete'
            when verdict_AB = 'second' and verdict_BA = 'first' then 'B'
            when verdict_AB = 'first' and verdict_BA = 'second' then 'A'
            else 'tie'
        end as outcome
    from both_orders
),

pairs as (
    select
        *,
        case
            when outcome = 'B' then 1e0
            when outcome = 'tie' then 0.5e0
            when outcome = 'A' then 0e0
            when position_randomized then (sign(side_vote) + 1) / 2e0
        end as judge_score_B,
        {{ floor_score('failed_rules_a', 'failed_rules_b') }} as floor_score_B
    from outcomes
)

select
    {{ comparison_columns('comparisons') }},
    pairs.pair_id,
    pairs.verdict_AB,
    pairs.verdict_BA,
    pairs.outcome,
    case
        when pairs.outcome <> 'tie' then null
        when pairs.verdict_AB <> pairs.verdict_BA then 'tie_once'
        when pairs.verdict_AB = 'first' then 'first_slot_twice'
        when pairs.verdict_AB = 'second' then 'second_slot_twice'
        else 'tie_twice'
    end as tie_kind,
    coalesce(pairs.floor_score_B, pairs.judge_score_B) as score_B,
    case when pairs.floor_score_B is not null then 'floor' when pairs.judge_score_B is not null then 'judge' end as scored_by,
    pairs.judge_score_B,
    pairs.position_randomized,
    pairs.floor_score_B is null and not pairs.position_randomized and (pairs.calls_AB = 0 or pairs.calls_BA = 0) as is_unmirrored,
    pairs.calls_AB,
    pairs.calls_BA,
    pairs.used_calls,
    pairs.error_calls,
    pairs.repeated_orders,
    pairs.disagreeing_orders,
    pairs.confidence_AB,
    pairs.confidence_BA,
    pairs.verdict_weight,
    pairs.weight_for_B / nullif(pairs.verdict_weight, 0) as weighted_score_B,
    (1 + cast(pairs.side_vote as {{ double_type() }}) / nullif(pairs.used_calls, 0)) / 2 as mean_call_score_B,
    pairs.judged_at,
    {{ qualified('pairs', pair_attributes()) }},
    pairs.repeated_orders > 0 or pairs.used_calls > pairs.calls_AB + pairs.calls_BA + 1 as is_repeated,
    coalesce(
        (pairs.verdict_AB = pairs.verdict_BA and pairs.verdict_AB <> 'tie')
        or least(pairs.confidence_AB, pairs.confidence_BA) < {{ number_setting('judge_escalation_confidence') }}, false
    ) as is_doubtful,
    pairs.occurred_at,
    pairs.is_tuned_on,
    case when pairs.outcome <> 'incomplete' then pairs.verdict_AB = pairs.verdict_BA and pairs.verdict_AB <> 'tie' end as is_flipped,
    pairs.logged_at,
    pairs.cost_usd{{ and_users_columns('pairs') }}
from pairs
inner join {{ ref('int_judge__comparisons') }} as comparisons
    on pairs.comparison_key = comparisons.comparison_key
