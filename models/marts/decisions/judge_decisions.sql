{% set margin = number_setting('judge_equivalence_margin') %}
{% set min_pairs = number_setting('judge_min_pairs') %}
{% set matchup = 'partition by ' ~ matchup_keys() | join(', ') %}

with roster as (
    {{ setting_rows('judge_roster', contract_keys()) }}
),

decisions as (
    select
        outcomes.*,
        doubts.*,
        roster.place is not null as is_first_judge,
        case outcomes.model_a when 'unknown' then 'model A' else outcomes.model_a end as name_a,
        case outcomes.model_b when 'unknown' then 'model B' else outcomes.model_b end as name_b
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join {{ ref('int_judge__decision_doubts') }} as doubts on outcomes.comparison_id = doubts.doubted_id
    left join roster on roster.place = 1 and {{ same_keys('outcomes', 'roster', contract_keys()) }}
),

facts as (
    select
        *,
        case when is_candidate_b then name_b else name_a end as candidate,
        case when is_candidate_b then name_a else name_b end as incumbent,
        {{ for_candidate('winrate_B') }} * scored_pairs > 0.5e0 * total_pairs as leads_at_worst,
        case
            when length_control_status in ('poor_overlap', 'not_converged') and basis <> 'human_corrected'
                then sign(mean_length_b - mean_length_a) * case when is_candidate_b then 1 else -1 end
        end as uncontrolled_length_lead,
        basis <> 'human_corrected'
        and {{ for_candidate('people_winrate_B_high', 'people_winrate_B_low') }} < 0.5e0 as do_people_object,
        abs(corrected_winrate_B - 0.5e0) * effective_pairs / (effective_pairs + 2)
        <= {{ anytime_reach('score_deviation', 'effective_pairs') }} as is_anytime_open,
        -- 0.8416 is the normal quantile of 80% power. The deviation is that of one pair under the basis.
        ceil(power(({{ z_value() }} + 0.8416212335729143e0) / {{ margin }} * case basis
            when 'mirror' then score_deviation * sqrt(scored_pairs / effective_pairs)
            else (winrate_B_high - winrate_B_low) / 2 / {{ z_value() }} * sqrt(scored_pairs)
        end, 2)) as pairs_needed
    from decisions
),

weighed as (
    select
        *,
        decision = case when is_candidate_b then 'B_better' else 'A_better' end as is_candidate_better,
        case
            when decision <> case when is_candidate_b then 'B_better' else 'A_better' end then 'it is not shown to be better'
            when failed_checks is not null then 'the judge fails its audit (' || failed_checks || ')'
            when do_people_object then 'the human labels say the opposite'
            when is_dissent_own then 'it loses the pairs that were logged with the sides swapped'
            when uncontrolled_length_lead > 0 then 'it may win by length alone'
            when not leads_at_worst then 'the unscored pairs could undo its lead'
            when scored_pairs < {{ min_pairs }} then 'it has too few pairs for a launch'
        end as ship_blocker,
        case
            when decision = 'equivalent' then 0
            when decision in ('A_better', 'B_better') then greatest(0, {{ min_pairs }} - scored_pairs)
            when pairs_needed is not null then greatest(0, pairs_needed - scored_pairs, {{ min_prompts() }} - scored_prompts)
        end as pairs_still_needed,
        is_panel and scored_pairs >= 0.95e0 * max(scored_pairs) over ({{ matchup }}) as is_covering_panel
    from facts
),

advised as (
    select
        *,
        {{ decision_next_step() }} as next_step
    from weighed
)

select
    {{ comparison_columns('advised') }},
    row_number() over (
        {{ matchup }}
        order by
            advised.is_covering_panel desc, advised.is_panel asc, advised.is_first_judge desc, advised.scored_pairs desc,
            {{ contract_keys() | join(' desc, ') }} desc
    ) = 1 as is_primary,
    case when advised.is_candidate_b then advised.model_b else advised.model_a end as candidate_model,
    case when advised.is_candidate_b then advised.model_a else advised.model_b end as incumbent_model,
    advised.decision,
    case advised.decision when 'B_better' then advised.model_b when 'A_better' then advised.model_a end as winning_model,
    advised.decision in ('A_better', 'B_better') and not advised.is_candidate_better as is_candidate_worse,
    advised.ship_blocker is null as is_ready_to_ship,
    advised.basis,
    {{ estimate_columns('advised', 'winrate_B') }},
    {{ estimate_columns('advised', 'corrected_winrate_B') }},
    advised.tie_rate,
    advised.naive_winrate_B_a_first,
    advised.naive_winrate_B_b_first,
    advised.total_pairs,
    advised.scored_pairs,
    cast(advised.pairs_needed as bigint) as pairs_needed,
    cast(advised.pairs_still_needed as bigint) as pairs_still_needed,
    {{ decision_caveats() }} as caveats,
    {{ decision_report() }} as report
from advised
