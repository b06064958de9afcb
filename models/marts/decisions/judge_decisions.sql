{{ config(meta={'empty_without': ['int_judge__decision_outcomes']}) }}

with gates as (
    select
        comparison_id as gated_id,
        {% for status in ['block', 'waived'] %}
            {{ joined("case status when '" ~ status ~ "' then gate end", ', ', 'gate_order') }} as {{ status }}_gates,
        {% endfor %}
        {{ joined("case status when 'unknown' then " ~ open_question('gate') ~ ' end', ', or ', 'gate_order') }} as open_questions,
        min_by(evidence, gate_order) filter (where status = 'block') as first_evidence,
        min_by(remedy, gate_order) filter (where status = 'block') as first_remedy,
        max(gate = 'better' and status = 'pass') as is_goal_met,
        max(case when gate = 'repeats' then caveat end) as repeats_caveat,
        {{ joined("case when status in ('block', 'waived') and gate <> 'better' then evidence end", ' ', 'gate_order') }} as objections,
        {{ joined('caveat', ' ', 'gate_order') }} as doubts
    from {{ ref('int_judge__gate_results') }}
    where goal = {{ launch_goal('true') }}
    group by comparison_id
),

decisions as (
    select
        outcomes.*,
        gates.*,
        -- Of rows that stand equal, one that holds the launch comes first, so that no name settles it.
        row_number() over (
            partition by {{ qualified('outcomes', rivalry_keys()) }}
            order by
                claims.precedence asc, gates.block_gates is null asc, outcomes.is_candidate_worse desc,
                {{ contract_keys() | join(' desc, ') }} desc, outcomes.model_a asc
        ) = 1 as is_primary
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join gates on outcomes.comparison_id = gates.gated_id
    inner join {{ ref('int_judge__precedence') }} as claims on outcomes.comparison_id = claims.comparison_id
),

-- A sentence with a null in it drops out.
worded as (
    select
        *,
        {{ on_criterion('criterion') }} || case
            when block_gates is null then 'Ship ' || candidate || ': ' || {{ goal_met_text(launch_goal('true'), 'incumbent') }} || '.'
            when lack is not null then 'No decision on ' || candidate || ' against ' || incumbent || ': ' || lack_text || '.'
            when is_candidate_better then 'Hold ' || candidate || ': it leads ' || incumbent || ', but is blocked by ' || block_gates || '.'
            when is_goal_met then 'Hold ' || candidate || ': it is blocked by ' || block_gates || '.'
            when is_candidate_worse then 'Do not ship ' || candidate || ': ' || incumbent || ' is better.'
            when decision = 'equivalent'
                then candidate || ' and ' || incumbent || ' are equivalent, within {{ margin_text() }} of an even split.'
            else 'No clear winner between ' || candidate || ' and ' || incumbent || '.'
        end as headline,
        nullif(concat_ws(
            ' ',
            case
                when is_order_balanced
                    then
                        'Over ' || {{ counted('scored_pairs', 'pair') }}
                        || if(swapped_pairs > 0, ' (' || {{ whole_number('swapped_pairs') }} || ' logged the other way round)', '')
                        || if(floor_pairs > 0, ', ' || {{ whole_number('floor_pairs') }} || ' settled by floor rules and the rest', '')
                        || ' judged by ' || judge_label || ', ' || candidate || ' wins ' || {{ rate_text('plain_rate') }}
                        || ', counting a tie as half; 50% is even.'
            end,
            case basis when 'length_controlled' then 'At equal lengths' when 'human_corrected' then 'Corrected by human labels' end
            || ' it wins ' || {{ rate_text('rate') }} || ', and the decision rests on that.',
            repeats_caveat,
            'Ties are ' || {{ percent('tie_rate') }} || ' of the pairs '
            || if(is_panel, 'that the panel scored.', 'judged in both orders.'),
            case
                when judged_pairs > 0 and is_order_balanced and not is_panel
                    then
                        'One order alone' || if(floor_pairs > 0, ' and without the floor', '') || ' would have said '
                        || {{ percent('rate_shown_second') }} || ' with ' || incumbent || ' shown first, or '
                        || {{ percent('rate_shown_first') }} || ' with it shown second.'
            end
        ), '') as figures,
        coalesce(first_remedy, 'Read any caveats, then launch.') as next_step
    from decisions
)

select
    {{ comparison_columns('worded') }},
    is_primary,
    candidate_model,
    incumbent_model,
    decision,
    case decision when 'B_better' then model_b when 'A_better' then model_a end as winning_model,
    is_candidate_worse,
    block_gates is null as is_ready_to_ship,
    basis,
    {{ estimate_columns('worded', 'winrate_B') }},
    {{ estimate_columns('worded', 'corrected_winrate_B') }},
    tie_rate,
    naive_winrate_B_a_first,
    naive_winrate_B_b_first,
    total_pairs,
    scored_pairs,
    cast(pairs_needed as bigint) as pairs_needed,
    cast(pairs_to_add + 0 * pairs_needed as bigint) as pairs_still_needed,
    nullif(concat_ws(
        ' ', 'Too little data: ' || lack_text || '.', objections, doubts, 'Could not check ' || open_questions || '.'
    ), '') as caveats,
    concat_ws(
        ' ', headline, case when is_candidate_better or is_goal_met then first_evidence end, 'Waived: ' || waived_gates || '.', figures,
        'Next: ' || next_step
    ) as report,
    block_gates as blocking_gates,
    waived_gates,
    headline,
    next_step,
    figures,
    lack,
    if(is_candidate_b, 'B', 'A') as candidate_side,
    {{ estimate_columns('worded', 'rate', 'winrate') }},
    {{ estimate_columns('worded', 'plain_rate', 'corrected_winrate') }},
    rate_shown_first as winrate_shown_first,
    rate_shown_second as winrate_shown_second,
    -- Best first: what may ship, then by the candidate's rate.
    cast(row_number() over (
        order by block_gates is null desc, lack is not null asc, round(rate, 9) desc nulls last, experiment_id asc, comparison_id asc
    ) as bigint) as answer_rank
from worded
