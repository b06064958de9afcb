-- Each decision's decision, from its own evidence alone.
{% set margin = number_setting('judge_equivalence_margin') %}

with decisions as (
    select
        rates.*,
        checks.*
    from {{ ref('int_judge__decision_rates') }} as rates
    inner join {{ ref('int_judge__decision_checks') }} as checks on rates.comparison_id = checks.decision_id
),

facts as (
    select
        *,
        case
            when not is_order_balanced then 'the order is logged as random, yet one side was shown first far more often'
            when scored_pairs = floor_pairs and error_calls > used_calls then 'most calls were judge errors, and it scored no pair'
            when scored_pairs = floor_pairs and scored_pairs < total_pairs then 'no pair has a verdict in both orders'
            when scored_prompts < {{ min_prompts() }}
                then
                    'only ' || {{ whole_number('scored_prompts') }} || ' of the {{ min_prompts() }} prompts needed are scored'
                    || case when error_calls > used_calls then ', as most calls were judge errors' else '' end
            when winrate_B is null then 'the ' || basis || ' rate, which judge_decision_basis asks for, cannot be computed'
        end as lack,
        (winrate_B_low > 0.5e0 and corrected_winrate_B_high < 0.5e0)
        or (winrate_B_high < 0.5e0 and corrected_winrate_B_low > 0.5e0) as has_rival_winners
    from decisions
)

select
    *,
    case
        when lack is not null then 'insufficient_data'
        when has_rival_winners then 'inconclusive'
        when winrate_B_low > 0.5e0 then 'B_better'
        when winrate_B_high < 0.5e0 then 'A_better'
        when winrate_B_low >= 0.5e0 - {{ margin }} and winrate_B_high <= 0.5e0 + {{ margin }} and not is_judge_broken
            then 'equivalent'
        else 'inconclusive'
    end as decision
from facts
