-- Each decision from its own evidence alone.
{{ config(meta={'empty_without': ['int_judge__decision_rates']}) }}
{% set min_pairs = number_setting('judge_min_pairs') %}
{% set margin = number_setting('judge_equivalence_margin') %}

with conduct as (
    select
        members.decision_id,
        min(audit.is_order_balanced) as is_order_balanced,
        coalesce(max(audit.slot_share > 0.5e0 or (audit.check_name = 'judge_health' and audit.status = 'fail')), false) as is_judge_broken,
        max(audit.status = 'fail' and not audit.is_mitigated) as fails_audit,
        min(case when audit.check_name = 'human_agreement' and audit.status <> 'too_few' then audit.effect end) as kappa,
        max(audit.is_stuck and audit.slot_share is distinct from 0) as is_stuck,
        -- A cascade's later stages see only the hard pairs, so alone they say nothing of the whole.
        min(standings.is_stage and standings.roster_place > 1) as is_later_stage,
        min(standings.is_current) and not min(standings.is_stage and standings.roster_place > 1) as is_current,
        min(standings.is_stage) as is_stage,
        min(standings.roster_place is not null) as is_on_roster,
        min(standings.roster_place) as roster_place,
        min(standings.first_used_at) as first_used_at
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__standings') }} as standings on members.comparison_id = standings.comparison_id
    inner join {{ ref('int_judge__audit_checks') }} as audit on members.comparison_id = audit.comparison_id
    group by members.decision_id
),

joined as (
    select
        rates.*,
        conduct.*,
        faults.*,
        {{ models_in_name_order('rates') }}
    from {{ ref('int_judge__decision_rates') }} as rates
    inner join conduct on rates.comparison_id = conduct.decision_id
    inner join {{ ref('int_judge__call_faults') }} as faults on rates.comparison_id = faults.faulted_id
),

facts as (
    select
        *,
        case
            when not is_order_balanced then 'lopsided_order'
            when judged_pairs = 0 and error_calls > used_calls then 'judge_errors'
            when judged_pairs = 0 and is_panel then 'absent_votes'
            when judged_pairs = 0 and scored_pairs < total_pairs then 'one_order'
            when scored_prompts < {{ min_prompts() }} then 'few_prompts'
            when {{ has_few_prompts('effective_prompts') }} then 'uneven_prompts'
            when winrate_B is null then 'no_basis'
        end as lack,
        (winrate_B_low > 0.5e0 and corrected_winrate_B_high < 0.5e0)
        or (winrate_B_high < 0.5e0 and corrected_winrate_B_low > 0.5e0) as has_rival_winners,
        -- 0.8416 is the normal quantile of 80% power. The deviation is that of one pair under the basis.
        ceil(power(({{ z_value() }} + 0.8416212335729143e0) / {{ margin }} * case basis
            when 'mirror' then score_deviation * sqrt(scored_pairs / effective_pairs)
            else (winrate_B_high - winrate_B_low) / 2 / {{ z_value() }} * sqrt(scored_pairs)
        end, 2)) as pairs_needed
    from joined
),

decided as (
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
)

select
    *,
    case lack
        when 'lopsided_order' then 'the order is logged as random, yet one side was shown first far more often'
        when 'judge_errors' then 'most calls were judge errors, and it scored no pair'
        when 'absent_votes' then 'the absent votes leave every pair open'
        when 'one_order' then 'no pair has a verdict in both orders'
        when 'few_prompts'
            then
                'only ' || {{ whole_number('scored_prompts') }} || ' of the {{ min_prompts() }} prompts needed are scored'
                || if(error_calls > used_calls, ', as most calls were judge errors', '')
        when 'uneven_prompts'
            then 'a few prompts hold most of the pairs, so that all count as ' || {{ counted('floor(effective_prompts)', 'prompt') }}
        when 'no_basis' then 'the ' || basis || ' rate, which judge_decision_basis asks for, cannot be computed'
    end as lack_text,
    case
        when is_panel then if(is_stage, 'a cascade of ', 'a panel of ') || {{ whole_number('judge_count') }}
        when judge_model_id = 'unknown' then 'an unnamed judge'
        else judge_model_id
    end || coalesce(' (rubric ' || nullif(nullif(rubric_version, 'unknown'), 'ensemble') || ')', '') as judge_label,
    if(candidate_model = 'unknown', if(is_candidate_b, 'model B', 'model A'), candidate_model) as candidate,
    if(incumbent_model = 'unknown', if(is_candidate_b, 'model A', 'model B'), incumbent_model) as incumbent,
    decision = if(is_candidate_b, 'B_better', 'A_better') as is_candidate_better,
    decision = if(is_candidate_b, 'A_better', 'B_better') as is_candidate_worse,
    {{ z_of_interval('rate') }} as z,
    total_pairs + lost_pairs + ceil(calls_without_id / 2) as due_pairs,
    case
        when decision = 'equivalent' then 0
        when decision in ('A_better', 'B_better') or pairs_needed is null then greatest(0, {{ min_pairs }} - total_pairs)
        else greatest(0, pairs_needed - scored_pairs, {{ min_prompts() }} - scored_prompts, {{ min_pairs }} - total_pairs)
    end as pairs_to_add
from decided
