{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}
{% set of_a_call = ['presentation_order', 'judge_choice', 'winner', 'judged_at', 'judge_confidence', 'probability_B', 'verdict_weight'] %}
{% set of_a_call = of_a_call + ['is_tuned_on'] %}
{% set columns = ['comparison_key', 'pair_id', 'status', 'occurred_at'] + pair_attributes() %}

with attempts as (
    select {{ (columns + of_a_call + ['position_randomized']) | join(', ') }}
    from {{ ref('int_judge__calls') }}
    where status in ('used', 'judge_error')

    union all

    select
        {{ columns | join(', ') }},
        {{ nulls(of_a_call) }},
        false as position_randomized
    from {{ ref('int_judge__unjudged_floor_pairs') }}
),

calls as (
    select
        *,
        case judge_choice when 'first' then 1 when 'tie' then 0 when 'second' then -1 end as slot_vote,
        case winner when 'B' then 1 when 'tie' then 0 when 'A' then -1 end as side_vote,
        case when status = 'used' then coalesce(verdict_weight, 1e0) end as weight
    from attempts
),

-- The pivot: a pair's AB calls and BA calls side by side. Repeats of one order vote.
votes as (
    select
        comparison_key,
        pair_id,
        {{ pair_attributes() | join(', ') }},
        sum(case when presentation_order = 'AB' then slot_vote end) as vote_AB,
        sum(case when presentation_order = 'BA' then slot_vote end) as vote_BA,
        sum(side_vote) as side_vote,
        count(case when presentation_order = 'AB' then 1 end) as calls_AB,
        count(case when presentation_order = 'BA' then 1 end) as calls_BA,
        count(case when presentation_order = 'AB' then slot_vote end) as used_AB,
        count(case when presentation_order = 'BA' then slot_vote end) as used_BA,
        -- One bit for each verdict seen: 1 second, 2 tie, 4 first, and eight times those in order BA.
        bit_or(case presentation_order when 'AB' then 1 when 'BA' then 8 end << (slot_vote + 1)) as verdicts_seen,
        count(side_vote) as used_calls,
        count(case when status = 'judge_error' then 1 end) as error_calls,
        avg(case when presentation_order = 'AB' and status = 'used' then judge_confidence end) as confidence_AB,
        avg(case when presentation_order = 'BA' and status = 'used' then judge_confidence end) as confidence_BA,
        sum(weight) as verdict_weight,
        sum(weight * coalesce(probability_B, (side_vote + 1) / 2e0)) as weight_for_B,
        max(position_randomized) as position_randomized,
        max(is_tuned_on) as is_tuned_on,
        max(case when status = 'used' then judged_at end) as judged_at,
        max(occurred_at) as occurred_at
    from calls
    group by comparison_key, pair_id, {{ pair_attributes() | join(', ') }}
),

verdicts as (
    select
        *,
        case when vote_AB > 0 then 'first' when vote_AB < 0 then 'second' when vote_AB = 0 then 'tie' end as verdict_AB,
        case when vote_BA > 0 then 'first' when vote_BA < 0 then 'second' when vote_BA = 0 then 'tie' end as verdict_BA
    from votes
),

-- B sits second in AB and first in BA. A side wins only by winning both.
outcomes as (
    select
        *,
        {{ mirror_outcome('verdict_AB', 'verdict_BA') }} as outcome
    from verdicts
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
    cast(pairs.used_AB > 1 as int) + cast(pairs.used_BA > 1 as int) as repeated_orders,
    cast(coalesce(bit_count(pairs.verdicts_seen & 7), 0) > 1 as int)
    + cast(coalesce(bit_count(pairs.verdicts_seen & 56), 0) > 1 as int) as disagreeing_orders,
    pairs.confidence_AB,
    pairs.confidence_BA,
    pairs.verdict_weight,
    pairs.weight_for_B / nullif(pairs.verdict_weight, 0) as weighted_score_B,
    (1 + pairs.side_vote / nullif(pairs.used_calls, 0)) / 2 as mean_call_score_B,
    pairs.judged_at,
    {{ qualified('pairs', pair_attributes()) }},
    pairs.used_AB > 1 or pairs.used_BA > 1 or pairs.used_calls > pairs.calls_AB + pairs.calls_BA + 1 as is_repeated,
    coalesce(
        (pairs.verdict_AB = pairs.verdict_BA and pairs.verdict_AB <> 'tie')
        or least(pairs.confidence_AB, pairs.confidence_BA) < {{ number_setting('judge_escalation_confidence') }}, false
    ) as is_doubtful,
    pairs.occurred_at,
    pairs.is_tuned_on is true as is_tuned_on
from pairs
inner join {{ ref('int_judge__comparisons') }} as comparisons
    on pairs.comparison_key = comparisons.comparison_key
