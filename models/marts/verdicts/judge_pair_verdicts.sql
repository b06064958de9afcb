{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}
{% set of_a_call = ['presentation_order', 'judge_choice', 'winner', 'judged_at', 'judge_confidence', 'probability_B', 'verdict_weight'] %}
{% set of_a_call = of_a_call + ['is_tuned_on'] %}
{% set columns = ['comparison_key', 'pair_id', 'status', 'occurred_at'] + pair_attributes() %}
{% set calls %}
    (
        select
            *,
            case judge_choice when 'first' then 1 when 'tie' then 0 when 'second' then -1 end as slot_vote,
            case winner when 'B' then 1 when 'tie' then 0 when 'A' then -1 end as side_vote,
            case when status = 'used' then coalesce(verdict_weight, 1e0) end as weight
        from (
            select {{ (columns + of_a_call + ['position_randomized']) | join(', ') }}
            from {{ ref('int_judge__calls') }}
            where status in ('used', 'judge_error')
            union all
            select {{ columns | join(', ') }}, {{ nulls(of_a_call) }}, false as position_randomized
            from {{ ref('int_judge__unjudged_floor_pairs') }}
        ) as attempts
    )
{% endset %}

-- The pivot: a pair's AB calls and BA calls side by side. Repeats of one order vote.
-- verdicts_seen has a bit for each verdict: 1 second, 2 tie, 4 first, and eight times those in order BA.
with votes as (
    {{ pair_totals(calls, ref('int_judge__irregular_pairs'), ['comparison_key', 'pair_id'] + pair_attributes(), {
        'sum': {
            'vote_AB': "case when presentation_order = 'AB' then slot_vote end",
            'vote_BA': "case when presentation_order = 'BA' then slot_vote end",
            'side_vote': 'side_vote',
            'verdict_weight': 'weight',
            'weight_for_B': 'weight * coalesce(probability_B, (side_vote + 1) / 2e0)',
        },
        'count': {
            'calls_AB': "case when presentation_order = 'AB' then true end",
            'calls_BA': "case when presentation_order = 'BA' then true end",
            'used_AB': "case when presentation_order = 'AB' then slot_vote end",
            'used_BA': "case when presentation_order = 'BA' then slot_vote end",
            'used_calls': 'side_vote',
            'error_calls': "case when status = 'judge_error' then true end",
        },
        'bit_or': {'verdicts_seen': "case presentation_order when 'AB' then 1 when 'BA' then 8 end << (slot_vote + 1)"},
        'avg': {
            'confidence_AB': "case when presentation_order = 'AB' and status = 'used' then judge_confidence end",
            'confidence_BA': "case when presentation_order = 'BA' and status = 'used' then judge_confidence end",
        },
        'max': {
            'position_randomized': 'position_randomized',
            'is_tuned_on': 'is_tuned_on',
            'judged_at': "case when status = 'used' then judged_at end",
            'occurred_at': 'occurred_at',
        },
    }) }}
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
