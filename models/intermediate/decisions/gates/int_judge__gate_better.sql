-- The decision must meet the goal.
with floors as (
    select
        pool_id as floor_pool_id,
        count(*) filter (where score_B > 0) as failures_a,
        count(*) filter (where score_B < 1) as failures_b
    from {{ ref('int_judge__pool_pairs') }}
    where scored_by = 'floor'
    group by pool_id
)

select
    comparison_id,
    goal,
    case
        when candidate = incumbent then 'block'
        when has_lead or (goal = 'no_regression' and lack is null and not is_candidate_worse and not is_judge_broken) then 'pass'
        else 'block'
    end as status,
    coalesce(
        'Too little data: ' || lack_text, case when candidate = incumbent then 'Both sides are ' || candidate end,
        candidate || ' wins ' || {{ rate_text('rate') }} || ' of ' || {{ counted('scored_pairs', 'pair') }}
        || case basis when 'length_controlled' then ' at equal lengths' when 'human_corrected' then ', corrected by labels' else '' end
    ) || '.' as evidence,
    case
        when candidate = incumbent and lack is null then 'Give each variant a name of its own in model_a and model_b.'
        when not is_order_balanced then 'Judge each pair in both orders, and stop logging the order as random.'
        when judged_pairs = 0 and error_calls > used_calls
            then 'Mend the judge, then make the calls in judge_queue, or judge again under a new rubric_version.'
        when judged_pairs = 0 and scored_pairs < total_pairs then 'Make the missing calls, as judge_queue lists them.'
        when rate is null and basis = 'human_corrected' then 'Label at least 30 pairs, drawn at random.'
        when rate is null then 'Mend what judge_verbosity_bias reports, or unset judge_decision_basis.'
        when lack is not null then 'Judge more prompts, both ways round.'
        when is_candidate_worse then 'Keep ' || incumbent || '.'
        when people_rate_high < bar and not has_rival_winners then 'Keep ' || incumbent || ': people prefer it.'
        when is_judge_broken or fails_audit then 'Follow the advice in judge_audit, then judge again.'
        when has_rival_winners and basis = 'human_corrected' then 'Trust the labels if their pairs are a random sample.'
        when has_rival_winners then 'Label a few hundred random pairs, and set judge_decision_basis to human_corrected.'
        when goal = 'no_worse' then 'Judge more pairs, until a loss of {{ margin_text() }} is ruled out.'
        when decision = 'equivalent' then 'Choose on cost or speed. To ship a model that is as good, set judge_launch_goal to no_worse.'
        when rate_high <= 0.5e0 + {{ number_setting('judge_equivalence_margin') }}
            then
                'Keep ' || incumbent
                || ': a gain of {{ margin_text() }} is ruled out, and more pairs would mostly settle whether it is a loss.'
        when pairs_to_add > 0
            then
                'Judge about ' || {{ counted('pairs_to_add', 'more pair') }}
                || ', enough to show a true gap of {{ margin_text() }} four times in five. A smaller gap may stay open.'
        else 'Any gap is small, so choose on cost or speed, or judge more pairs to settle it.'
    end as remedy,
    concat_ws(
        ' ',
        case when is_judge_broken then 'The judge often fails, or goes by the order, which makes any two models look equal.' end,
        case when has_rival_winners then 'The rate that decides and the plain win rate point to different winners.' end,
        'Responses that broke a floor rule: ' || {{ whole_number('if(is_candidate_b, failures_b, failures_a)') }} || ' of ' || candidate
        || ', and ' || {{ whole_number('if(is_candidate_b, failures_a, failures_b)') }} || ' of ' || incumbent || '.'
    ) as caveat
from {{ ref('int_judge__claims') }} as claims
left join floors on claims.pool_id = floors.floor_pool_id
