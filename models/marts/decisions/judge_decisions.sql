{{ config(meta={'empty_without': ['int_judge__checks']}) }}

with gates as (
    select
        claim_id as gated_id,
        {% for status in ['block', 'waived'] %}
            {{ joined("case status when '" ~ status ~ "' then gate end", ', ', 'gate_order') }} as {{ status }}_gates,
        {% endfor %}
        min_by(obstacles.template, gate_order) filter (where status = 'block') as obstacle,
        min_by(evidence, gate_order) filter (where status = 'block') as first_evidence,
        min_by(remedy, gate_order) filter (where status = 'block') as first_remedy,
        max(gate = 'better' and status = 'pass') as is_goal_met,
        max(case when gate = 'repeats' then caveat end) as repeats_caveat,
        {{ joined("case when status in ('block', 'waived') and gate <> 'better' then evidence end", ' ', 'gate_order') }} as objections,
        {{ joined('caveat', ' ', 'gate_order') }} as doubts
    from {{ ref('int_judge__checks') }} as checks
    left join {{ ref('int_judge__messages') }} as obstacles on 'why.' || checks.gate = obstacles.code
    where goal = {{ launch_goal('true') }}
    group by claim_id
),

decisions as (
    select
        *,
        claim_id in (select parts.claim_id from {{ ref('int_judge__launch_parts') }} as parts) as is_primary,
        if(is_panel, ties / nullif(judged_cases, 0), pair_tie_rate) as tie_rate,
        {{ for_candidate('is_candidate_b', 'naive_winrate_B_b_first', 'naive_winrate_B_a_first') }} as winrate_shown_first,
        {{ for_candidate('is_candidate_b', 'naive_winrate_B_a_first', 'naive_winrate_B_b_first') }} as winrate_shown_second,
        -- These two count incomplete pairs too. With many of those, they would not average to the win rate.
        abs(winrate_shown_first - winrate_shown_second) >= 0.05e0 and scored_cases >= 0.95e0 * total_cases as do_orders_differ
    from {{ ref('int_judge__claims') }} as claims
    inner join gates on claims.claim_id = gates.gated_id
    inner join {{ ref('int_judge__claim_words') }} as claim_words on claims.claim_id = claim_words.worded_id
    where is_pairs
),

coded as (
    select
        *,
        'about.criterion ' || case
            when block_gates is null then 'ship.' || {{ launch_goal('true') }}
            when lack is not null then 'decision.none'
            when is_better then 'hold.leads'
            when is_goal_met then 'hold.blocked'
            when is_worse then 'launch.worse'
            else if(outcome = 'equivalent', 'decision.equivalent', 'decision.unclear')
        end as headline_codes,
        concat_ws(
            ' ', case when is_order_balanced then {{ rate_code() }} end, 'decision.floors decision.swapped',
            case when is_order_balanced and gain is not null and scored_cases > won_cases + lost_cases then 'decision.ties' end,
            'decision.repeats', case when judge_model_id <> 'unknown' then 'decision.judge' end,
            case when do_orders_differ and judged_cases > 0 and is_order_balanced and not is_panel then 'decision.one_order' end
        ) as figure_codes,
        map_concat(words, {{ named(
            obstacle='obstacle', waived='waived_gates', floors=whole_number('nullif(floor_cases, 0)'), repeats='repeats_caveat',
            count=whole_number('nullif(swapped_cases, 0)'), first=percent('winrate_shown_first'), second=percent('winrate_shown_second')
        ) }}) as arguments
    from decisions
),

worded as (
    select
        *,
        {{ sentences('headline_codes') }} as headline,
        {{ sentences('figure_codes') }} as figures,
        coalesce(first_remedy, templates['launch.go']) as next_step
    from coded
    cross join {{ all_templates(ref('int_judge__messages')) }}
)

select
    {{ comparison_columns('worded', 'claim_id') }},
    is_primary,
    candidate_model,
    incumbent_model,
    {{ decision_by_side() }} as decision,
    case outcome when 'better' then candidate_model when 'worse' then incumbent_model end as winning_model,
    is_worse as is_candidate_worse,
    block_gates is null as is_ready_to_ship,
    basis,
    {{ as_rate('gain', 'winrate_B', 'is_candidate_b') }},
    {{ as_rate('plain_gain', 'corrected_winrate_B', 'is_candidate_b') }},
    tie_rate,
    naive_winrate_B_a_first,
    naive_winrate_B_b_first,
    total_cases as total_pairs,
    scored_cases as scored_pairs,
    cast(pairs_needed as bigint) as pairs_needed,
    cast(pairs_to_add + 0 * pairs_needed as bigint) as pairs_still_needed,
    nullif(concat_ws(' ', {{ sentences("'goal.too_little'") }}, objections, doubts), '') as caveats,
    concat_ws(
        ' ', headline, case when is_better or is_goal_met then first_evidence end, {{ sentences("'launch.waived'") }}, figures,
        templates['launch.next'], next_step
    ) as report,
    block_gates as blocking_gates,
    waived_gates,
    headline,
    next_step,
    figures,
    lack,
    if(is_candidate_b, 'B', 'A') as candidate_side,
    {{ as_rate('gain', 'winrate') }},
    {{ as_rate('plain_gain', 'corrected_winrate') }},
    winrate_shown_first,
    winrate_shown_second,
    -- Best first: what may ship, then by the candidate's rate.
    cast(row_number() over (
        order by block_gates is null desc, lack is not null asc, round(gain, 9) desc nulls last, experiment_id asc, claim_id asc
    ) as bigint) as answer_rank
from worded
