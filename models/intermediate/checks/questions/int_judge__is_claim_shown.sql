-- Is the claim shown, allowing for every try?
{% set field = ['task', 'experiment_id', 'criterion', 'incumbent_model'] %}
{% set leads = ref('int_judge__leads') %}

with fields as (
    select
        {{ field | join(', ') }},
        count(distinct candidate_model) as candidates
    from {{ ref('int_judge__claims') }}
    where candidate_model <> incumbent_model and is_oriented
    group by {{ field | join(', ') }}
),

-- A candidate that this contract did not decide counts with a p-value of 1.
tries as (
    select
        {{ qualified('leads', field + ['contract_id', 'goal', 'candidate_model']) }},
        max(candidates) as candidates,
        min(z_over_bar) as z
    from {{ leads }} as leads
    inner join fields on {{ same_keys('leads', 'fields', field) }}
    where lack is null and leads.candidate_model <> leads.incumbent_model
    group by {{ qualified('leads', field + ['contract_id', 'goal', 'candidate_model']) }}
),

adjusted as (
    {{ holm('tries', 'z', 'candidates', field + ['contract_id', 'goal']) }}
),

-- A min_pass_rate of 1 is literal: each item must have passed each of its trials.
misses as (
    select
        {{ (scoring_keys() + ['model']) | join(', ') }},
        coalesce(item_name, item_id) as name,
        score is null as is_unscored,
        row_number() over (partition by {{ scoring_keys() | join(', ') }}, model, score is null order by item_id) as place
    from {{ ref('judge_scores') }}
    where {{ criterion_setting('min_pass_rate') }} = 1 and (score is null or passed_trials < greatest(trials, 1))
),

missed as (
    select
        {{ (scoring_keys() + ['model']) | join(', ') }},
        nullif(count(*) filter (where not is_unscored), 0) as failures,
        nullif(count(*) filter (where is_unscored), 0) as unscored,
        {{ joined('case when place <= 5 and not is_unscored then name end', ', ', 'place') }} as failed_names
    from misses
    group by {{ (scoring_keys() + ['model']) | join(', ') }}
),

minimums as (
    select
        claim_id,
        goal,
        incumbent_model is null as is_alone,
        has_no_direction,
        {{ criterion_setting('min_score', 'leads.criterion') }} as min_score,
        {{ criterion_setting('min_pass_rate', 'leads.criterion') }} as min_pass_rate,
        {{ qualified('summary', ['scored_items', 'total_items']) }},
        {{ qualified('missed', ['failures', 'unscored', 'failed_names']) }},
        {{ estimate_columns('summary', 'mean_score') }},
        {{ estimate_columns('summary', 'pass_rate') }}
    from {{ leads }} as leads
    left join {{ ref('judge_score_summary') }} as summary
        on {{ same_keys('leads', 'summary', scoring_keys()) }} and leads.candidate_model = summary.model
    left join missed on {{ same_keys('leads', 'missed', scoring_keys()) }} and leads.candidate_model = missed.model
    where not is_pairs
),

looks as (
    select
        *,
        {{ setting('judge_min_pairs') | int }} as needed,
        {{ flag_setting('judge_repeated_looks') }} or progress is not null as may_stop,
        progress = 'finished' and not (is_extended or {{ flag_setting('judge_repeated_looks') }}) and is_open as is_last_look
    from {{ leads }}
    where is_pairs
)

-- The claim must meet the goal. A dropped criterion has a gate of its own, to waive.
select
    claim_id,
    goal,
    if(is_pairs, 'better', 'regression') as gate,
    case
        when is_one_model then 'block'
        when has_lead then 'pass'
        when lack = 'no_score' then 'not_applicable'
        when is_suite then if(coalesce(launch_objection, own_objection) is null, 'pass', 'block')
        when goal <> 'no_regression' or lack is not null or is_worse or is_judge_broken then 'block'
        else 'pass'
    end as status,
    case
        when not is_pairs
            then concat_ws(
                ' ', case when not is_worse and not (is_suite and is_testable) then 'goal.undecided' end,
                case
                    when steps = 1 and not lower_is_better then if(most_trials > 1, 'goal.trials', 'goal.passes')
                    else if(lower_is_better, 'goal.lower_scores', 'goal.scores')
                end,
                if((coalesce(steps, 0) <> 1 or lower_is_better) and coalesce(launch_objection, '') <> 'likely', 'goal.difference', null),
                case when is_judge_broken then 'goal.one_note' end,
                case
                    when launch_objection = 'likely' and is_oriented then if(mean_p_value < 0.001e0, 'suite.sure', 'suite.likely')
                    when launch_objection in ('pooled', 'too_few') then 'suite.' || launch_objection
                end
            )
        when lack is not null then 'goal.too_little'
        when is_one_model then 'goal.same_name'
        else {{ rate_code() }}
    end as evidence,
    case
        when lack is null and is_one_model then 'next.name_variants'
        when is_testable and not is_oriented then 'next.name_baseline' || if(launch_objection = 'too_few', ' next.more_items', '')
        when is_worse and 5 * rescored_items_B > scored_items_B then 'next.latest_run'
        when is_worse then if(is_pairs, 'next.keep', 'next.read_falls')
        when coalesce(launch_objection, own_objection) in ('likely', 'pooled')
            then if(most_trials > 1, 'next.read_falls', 'next.read_or_repeat')
        when lack = 'no_direction' then 'direction.set'
        when lack = 'other_contract' then 'next.one_contract'
        when lack in ('no_score', 'no_shared_item') then 'next.same_items'
        when lack = 'many_failures' then 'next.rescore'
        when not is_pairs and is_judge_broken then 'health.stuck'
        when not is_pairs then if(goal = 'better' and outcome = 'equivalent', 'next.set_no_worse', 'next.more_items')
        when lack = 'lopsided_order' then 'next.both_orders'
        when lack = 'judge_errors' then 'next.mend_errors'
        when lack in ('absent_votes', 'one_order') then 'next.missing_calls'
        when gain is null then if(basis = 'human_corrected', 'next.label_30', 'next.unset_basis')
        when lack is not null then 'next.more_prompts'
        when people_gain_high < bar and not has_rival_winners then 'next.people_prefer'
        when is_judge_broken or fails_audit then 'next.follow_audit'
        when has_rival_winners then if(basis = 'human_corrected', 'next.trust_labels', 'next.label_for_basis')
        when goal = 'no_worse' then 'next.rule_out_loss'
        when outcome = 'equivalent' then 'next.choose_on_cost next.set_no_worse'
        when gain_high <= margin then 'next.no_gain'
        else if(pairs_to_add > 0, if(gain < 0, 'next.trails', 'next.pairs_for_power'), 'next.small_gap')
    end as remedy,
    concat_ws(
        ' ', case
            when not is_pairs then if((gain_low > 0 or is_worse) and is_direction_assumed and is_oriented, 'goal.direction', null)
            when is_judge_broken and 10 * error_calls > used_calls then 'goal.errors'
            when is_judge_broken
                then if(abs(naive_winrate_B_b_first - naive_winrate_B_a_first) > 0.5e0, 'goal.by_order', 'goal.broken_judge')
        end, case when has_rival_winners then 'goal.rival_winners' end, case when floor_cases > 0 then 'goal.floors' end,
        case when not is_pairs and not is_suite and outcome = 'inconclusive' and not is_non_inferior then 'goal.open_loss' end
    ) as caveat,
    {{ named(
        more=counted('pairs_to_add', 'more pair'), own=whole_number('candidate_floors'), other=whole_number('incumbent_floors'),
        criteria=whole_number('pooled_criteria'), pooled=points('abs(pooled_gain)'),
        odds=whole_number('round(1 / greatest(mean_p_value, 0.001e0))')
    ) }} as arguments
from {{ leads }}

union all

-- Pairs that were tried count, as the gate missing_pairs answers for those that failed.
select
    claim_id,
    goal,
    'enough_pairs' as gate,
    case when goal = 'no_regression' then 'not_applicable' when total_cases < needed then 'block' else 'pass' end as status,
    'enough.count' as evidence,
    'enough.judge_more' as remedy,
    case when total_cases between needed and 199 and has_lead then 'enough.few' end as caveat,
    {{ named(pairs=counted('total_cases', 'pair'), more=counted('greatest(pairs_to_add, needed - total_cases)', 'more pair')) }}
        as arguments
from looks

union all

-- The interval must not lie below the criterion's minimum. This needs no baseline.
select
    claim_id,
    goal,
    'minimum' as gate,
    case
        when coalesce(min_score, min_pass_rate) is null or has_no_direction then 'not_applicable'
        when mean_score_high < min_score or pass_rate_high < min_pass_rate or coalesce(failures, unscored) is not null then 'block'
        when min_pass_rate = 1 and min_score is null and scored_items > 0 then 'pass'
        when is_alone and (scored_items < {{ min_prompts() }} or 5 * scored_items < 4 * total_items) then 'unknown'
        else 'pass'
    end as status,
    case
        when coalesce(min_score, min_pass_rate) + total_items is null then 'minimum.none'
        when coalesce(failures, unscored) is not null then 'minimum.must_pass minimum.unscored'
        else 'minimum.score minimum.passes minimum.count'
    end as evidence,
    case
        when mean_score_high < min_score or failures > 0 or (pass_rate_high < min_pass_rate and min_pass_rate < 1) then 'minimum.mend'
        else if(unscored is null, 'minimum.score_more', 'next.rescore')
    end as remedy,
    case
        when min_score between mean_score and mean_score_high or nullif(min_pass_rate, 1) between pass_rate and pass_rate_high
            then 'minimum.unsure'
    end as caveat,
    {{ named(
        score=interval_text('mean_score', 'plain_number'), min_score=plain_number('min_score'), passes=interval_text('pass_rate', 'percent'),
        min_pass_rate=percent('min_pass_rate'), scored=whole_number('scored_items'), items=counted('total_items', 'item'),
        failures=counted('failures', 'case'), names="failed_names || " ~ and_more('failures - 5'), unscored=counted('unscored', 'case')
    ) }} as arguments
from minimums

union all

-- The best of many equal candidates looks better by chance, so the lead must survive Holm's correction.
select
    leads.claim_id,
    leads.goal,
    'many_candidates' as gate,
    case
        when coalesce(fields.candidates, 1) = 1 or not has_lead or adjusted_p_value is null then 'not_applicable'
        else if(adjusted_p_value < {{ significance_level() }}, 'pass', 'block')
    end as status,
    case when coalesce(fields.candidates, 1) = 1 then 'field.alone' when adjusted_p_value is null then 'field.size' else 'field.tested' end
        as evidence,
    'field.fresh_prompts' as remedy,
    null as caveat,
    {{ named(count=whole_number('fields.candidates'), p_value=two_places(clip('adjusted_p_value'))) }} as arguments
from {{ leads }} as leads
left join fields on {{ same_keys('leads', 'fields', field) }}
left join adjusted on {{ same_keys('leads', 'adjusted', field + ['contract_id', 'goal', 'candidate_model']) }}

union all

-- Whoever may stop as soon as the result looks good needs the interval that holds at every look.
-- A run that recorded its plan and reached its end needs only a slightly wider one than usual. It has that last look once.
select
    claim_id,
    goal,
    'repeated_looks' as gate,
    case
        when not (may_stop and has_lead) then 'not_applicable'
        when is_last_look then if(z_over_bar > {{ last_look_z() }}, 'pass', 'block')
        else if(is_open, 'block', 'pass')
    end as status,
    case
        when not has_lead then 'goal.no_lead'
        when is_last_look then 'looks.last'
        else concat_ws(' ', case when is_extended then 'looks.extended' end, if(is_open, 'looks.open', 'looks.sure'))
    end as evidence,
    case
        when is_last_look then 'looks.fresh_prompts'
        when is_extended and progress = 'finished' then 'looks.add_prompts'
        else if(progress is null, 'looks.judge_more', 'looks.run_again')
    end as remedy,
    case when has_lead and is_open and not may_stop then 'looks.if_stopped' when has_lead and progress = 'ahead' then 'looks.early' end
        as caveat,
    {{ named(needed=two_places(last_look_z()), z=two_places('z_over_bar'), bar=rate_text('bar')) }} as arguments
from looks
