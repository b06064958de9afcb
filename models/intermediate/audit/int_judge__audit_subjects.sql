-- What is audited: each comparison, and each experiment, contract and criterion of scores.
{% set keys = ['subject_id'] + calibration_keys() + contract_keys() %}

with uses as (
    select
        {{ keys | join(', ') }},
        sum(call_count) as call_count,
        sum(error_count) / sum(call_count) as error_rate,
        min(least_answer) = max(most_answer) and sum(call_count - error_count) >= 30 as is_stuck,
        max(last_used_at) as last_used_at
    from {{ ref('int_judge__contract_use') }}
    group by {{ keys | join(', ') }}
),

-- A log may call its order random and yet show one side first nearly always.
random_orders as (
    select
        comparison_id,
        abs(count(verdict_AB) - count(verdict_BA)) <= 4 * sqrt(count(verdict_AB) + count(verdict_BA)) as is_balanced
    from {{ ref('judge_pair_verdicts') }}
    where position_randomized and outcome = 'incomplete'
    group by comparison_id
),

item_prompts as (
    select
        {{ scoring_keys() | join(', ') }},
        count(score) as size,
        count(length) as with_length
    from {{ ref('int_judge__items') }}
    group by {{ scoring_keys() | join(', ') }}, prompt_id
),

items as (
    select
        {{ scoring_keys() | join(', ') }},
        power(sum(size), 2) / nullif(sum(size * size), 0) as effective_prompts,
        sum(with_length) as with_length
    from item_prompts
    group by {{ scoring_keys() | join(', ') }}
)

select
    uses.*,
    {{ wilson_bound('uses.error_rate', 'uses.call_count', -1) }} as error_rate_low,
    {{ wilson_bound('uses.error_rate', 'uses.call_count', 1) }} as error_rate_high,
    max(uses.last_used_at) over (partition by {{ qualified('uses', calibration_keys()) }}) as experiment_last_used_at,
    families.comparison_id,
    families.model_a,
    families.model_b,
    coalesce(random_orders.is_balanced, true) as is_order_balanced,
    coalesce({{ has_few_prompts('coalesce(winrates.effective_prompts, items.effective_prompts)') }}, false) as has_few_prompts,
    coalesce(styles.pairs_with_lengths, items.with_length, 0) > 0 as has_lengths,
    coalesce(styles.pairs_with_formats, 0) > 0 as has_formats,
    winrates.scored_pairs > winrates.floor_pairs as has_judged_pairs,
    {{ can_control_length('styles', 'winrates.scored_pairs - winrates.floor_pairs') }}
    and {{ quote_text(setting('judge_decision_basis')) }} in ('auto', 'length_controlled') as is_length_controlled,
    agreement.labeled_count is not null as has_labels,
    {{ qualified('agreement', ['kappa', 'kappa_low', 'kappa_high', 'compared_count', 'inter_rater_kappa']) }},
    -- Null where an unknown family leaves it open.
    case
        when uses.task = 'pointwise' then score_bias.is_same_family
        when families.is_same_family then true
        when 'unknown' not in (families.judge_family, families.family_a, families.family_b) then false
    end as is_same_family,
    coalesce(families.own_side is not null or score_bias.is_same_family, false) as can_prefer_itself
from uses
left join {{ ref('int_judge__comparisons') }} as families on uses.subject_id = families.comparison_id
left join {{ ref('judge_winrates') }} as winrates on uses.subject_id = winrates.comparison_id
left join {{ ref('int_judge__style_fits') }} as styles on uses.subject_id = styles.comparison_id
left join items on uses.task = 'pointwise' and {{ same_keys('uses', 'items', scoring_keys()) }}
left join {{ ref('judge_human_agreement') }} as agreement on {{ same_keys('uses', 'agreement', calibration_keys()) }}
left join random_orders on uses.subject_id = random_orders.comparison_id
left join {{ ref('judge_score_bias') }} as score_bias
    on
        uses.task = 'pointwise'
        and score_bias.bias = 'self_preference'
        and {{ same_keys('uses', 'score_bias', scoring_keys()) }}
