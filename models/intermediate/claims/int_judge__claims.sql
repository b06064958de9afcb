-- Each claim from its own evidence alone. `lack` is a code for why it decides nothing.
{{ config(meta={'empty_without': ['int_judge__gains']}) }}
{% set min_pairs = number_setting('judge_min_pairs') %}
{% set rivalry = 'partition by task, experiment_id, criterion, one_model, other_model' %}

with conduct as (
    select
        members.claim_id as conducted_id,
        min(audit.is_order_balanced) as is_order_balanced,
        max(audit.slot_share > 0.5e0 or (audit.check_name = 'judge_health' and audit.status = 'fail')) as goes_astray,
        max(audit.status = 'fail' and not coalesce({{ corrects('gains.working_basis', 'audit.check_name') }}, audit.is_mitigated))
            as fails_audit,
        min(case when audit.check_name = 'human_agreement' and audit.status <> 'too_few' then audit.effect end) as kappa,
        max(audit.is_stuck and audit.slot_share is distinct from 0) as is_stuck,
        -- A cascade's later stages see only the hard pairs, so alone they say nothing of the whole.
        min(is_stage and roster_place > 1) as is_later_stage,
        min(is_current) and not min(is_stage and roster_place > 1) as is_current,
        min(is_stage) as is_stage,
        min(roster_place is not null) as is_on_roster,
        min(roster_place) as roster_place,
        min(first_used_at) as first_used_at,
        max(case when not members.is_swapped then judge_count end) as judge_count,
        {{ family_count('case when not members.is_swapped then judge_family end', 'case when not members.is_swapped then member_id end') }}
            as family_count
    from {{ ref('int_judge__members') }} as members
    inner join {{ ref('int_judge__standings') }} as standings on members.comparison_id = standings.comparison_id
    inner join {{ ref('int_judge__audit_checks') }} as audit on members.comparison_id = audit.comparison_id
    inner join {{ ref('int_judge__gains') }} as gains on members.comparison_id = gains.claim_id
    group by members.claim_id
),

-- A judge that gives one score to everything, other than the best, cannot tell two models apart.
one_note as (
    select {{ stable_id(['experiment_id', 'contract_id']) }} as one_note_id from {{ ref('int_judge__contract_use') }}
    where task = 'pointwise'
    group by experiment_id, contract_id
    having min(least_answer) = max(most_answer) and max(most_answer) < 1 and sum(call_count - error_count) >= 20
),

facts as (
    select
        *,
        {{ models_in_name_order('gains') }},
        case
            when incumbent_model is null then null
            when least(items_A, items_B) = 0 then 'no_score'
            when has_no_direction then 'no_direction'
            when not is_same_contract then 'other_contract'
            when shared_items = 0 then 'no_shared_item'
            when not is_order_balanced then 'lopsided_order'
            when judged_cases = 0 and error_calls > used_calls then 'judge_errors'
            when judged_cases = 0 and is_panel then 'absent_votes'
            when judged_cases = 0 and scored_cases < total_cases then 'one_order'
            when 4 * failed_items > shared_items then 'many_failures'
            when {{ has_few_prompts('if(is_pairs, prompts, effective_prompts)') }} then 'few_prompts'
            when {{ has_few_prompts('effective_prompts') }} then 'uneven_prompts'
            when gain is null then 'no_basis'
        end as lack,
        coalesce(goes_astray, not is_pairs and not is_code and one_note_id is not null) as is_judge_broken,
        (gain_low > 0 and plain_gain_high < 0) or (gain_high < 0 and plain_gain_low > 0) as has_rival_winners,
        -- Bonferroni's correction, as a suite of ten criteria has ten chances of a false alarm.
        if(is_pairs, 1, greatest(1, count(case when not is_part then gain_z end) over (partition by task, experiment_id, candidate_model)))
            as tests,
        candidate_model = incumbent_model and candidate_model <> 'unknown' as is_one_model,
        5 * calls_against_probability > calls_with_probability as has_rival_probabilities,
        total_cases + lost_pairs + ceil(calls_without_id / 2) as due_pairs,
        -- 0.8416 is the normal quantile of 80% power. The deviation is that of one pair under the basis.
        ceil(power(({{ z_value() }} + 0.8416212335729143e0) / nullif(margin, 0) * case basis
            when 'mirror' then gain_sd * sqrt(scored_cases / effective_cases)
            else (gain_high - gain_low) / 2 / {{ z_value() }} * sqrt(scored_cases)
        end, 2)) as pairs_needed
    from {{ ref('int_judge__gains') }} as gains
    left join conduct on gains.claim_id = conduct.conducted_id
    left join {{ ref('int_judge__call_faults') }} as faults on gains.claim_id = faults.faulted_id
    left join {{ ref('int_judge__item_tallies') }} as tallies on gains.claim_id = tallies.tallied_id
    left join {{ ref('int_judge__likely_losses') }} as losses on gains.claim_id = losses.flipped_id
    left join {{ ref('int_judge__suites') }} as suites on gains.task = 'pointwise' and gains.launch_id = suites.suite_id
    left join one_note on {{ stable_id(['experiment_id', 'contract_id']) }} = one_note.one_note_id
),

decided as (
    select
        *,
        case
            when lack is not null then 'insufficient_data'
            when has_rival_winners then 'inconclusive'
            else {{ outcome_of('gain_low', 'gain_high') }}
        end as outcome,
        (worst_of_failed - gain * failed_items) / nullif(shared_items + failed_items, 0) as worst_shift,
        (worst_of_failed + (1 - gain) * failed_items) / nullif(shared_items + failed_items, 0) as best_shift,
        -- A fall of scores counts even on few items.
        coalesce(gain_high < 0 and if(is_pairs, lack is null and not has_rival_winners, not has_no_direction), false) as is_worse,
        lack is null and (not is_pairs or 10 * scored_cases >= 9 * total_cases) as is_settled,
        -- Unequal trials skew the differences, which misleads the interval but not the test within items.
        is_pairs or (
            tests * {{ normal_p_value('gain_z') }} < {{ significance_level() }}
            and (most_trials = 1 or gain > -margin or tests * mean_p_value < {{ significance_level() }})
        ) is true as is_firm,
        -- To look for a regression in scores takes no least number of items.
        lack is null or (lack = 'few_prompts' and not is_pairs) as is_testable
    from facts
)

select
    *,
    outcome = 'better' as is_better,
    is_worse and is_firm as is_firm_loss,
    lack is null and gain_low > -margin as is_non_inferior,
    -- Whether the items that failed for one model, at their worst and at their best, would give two answers.
    coalesce(lack is null and (
        {{ outcome_of('gain_low + worst_shift', 'gain_high + worst_shift') }}
        <> {{ outcome_of('gain_low + best_shift', 'gain_high + best_shift') }}
        or (gain_low + worst_shift > -margin) <> (gain_low + best_shift > -margin)
    ), false) as could_failures_change_it,
    -- A contract that settles nothing does not wipe out the loss that another found. On scores, all give way to a cascade.
    case
        when is_pairs then is_current or not max(is_current and is_settled) over ({{ rivalry }})
        when incumbent_model is null then true
        when max(is_settled and rubric_version = 'cascade') over ({{ rivalry }}) then rubric_version = 'cascade'
        else is_settled or is_worse or not max(is_settled) over ({{ rivalry }})
    end as is_standing,
    case
        when outcome = 'equivalent' then 0
        when outcome in ('better', 'worse') or pairs_needed is null then greatest(0, {{ min_pairs }} - total_cases)
        else greatest(0, pairs_needed - scored_cases, {{ min_prompts() }} - prompts, {{ min_pairs }} - total_cases)
    end as pairs_to_add
from decided
