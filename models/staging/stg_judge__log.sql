{{ config(materialized=staging_materialization('judge_log')) }}
{{ check_settings() }}
{% set letters = setting('judge_choice_letters') %}
{% set detailing = ['prompt', 'response_a', 'response_b', 'finish_reason_a', 'finish_reason_b', 'text_hash'] %}

with typed as (
    {{ staged_input('judge_log') }}
)

select
    {{ comparison_keys() | join(', ') }},
    pair_id,
    {{ pair_features('typed') }},
    {{ pair_detail_columns('typed') }},
    -- Of the columns as they came, so that the planner can see where a log has none, and spare a scan.
    may_hide_empty_responses or coalesce({{ detailing | join(', ') }}) is not null
    or coalesce(response_cost_usd_a, latency_seconds_a) is not null as may_have_details,
    {{ kept_texts(pair_texts() + ['rationale']) }},
    judgment_id,
    judged_at,
    occurred_at,
    judge_confidence,
    probability_B,
    verdict_weight,
    cost_usd,
    served_model_id,
    error_cause,
    few_shot_count,
    planned_pairs,
    cascade_name,
    is_tuned_on,
    own_values,
    may_have_own_values,
    unsearched_columns,
    case when rationale is not null and {{ stops_mid_sentence('rationale') }} then true end as has_cut_rationale,
    coalesce(failed_rule_a, failed_rule_b) is not null as reports_failure,
    {{ own_text_hash('text_hash') }} as text_hash,
    coalesce(position_randomized, false) as position_randomized,

    -- Each word as written, then what it means: null where it is missing or unknown.
    presentation_order as order_word,
    judge_choice as choice_word,
    winner as winner_word,
    {{ order_of('presentation_order') }} as shown_order,
    {{ slot_of('judge_choice', has_letters=letters == 'slot') }} as choice_slot,
    {{ side_of('judge_choice') if letters == 'side' else no_text() }} as choice_side,
    {{ side_of('winner') }} as winner_side,
    unreadable,
    unreadable_value{{ and_carried() }}
from typed
