{# The texts of judge_decisions, from the columns of its last step. A sentence with a null in it drops out. #}

{% macro decision_headline() -%}
    coalesce('On ' || nullif(criterion, 'default') || ': ', '') || case
        when block_gates is null then 'Ship ' || candidate || ': it is better than ' || incumbent || '.'
        when decision = 'insufficient_data' then 'No decision on ' || candidate || ' against ' || incumbent || ': ' || lack || '.'
        when is_candidate_better then 'Hold ' || candidate || ': it leads ' || incumbent || ', but is blocked by ' || block_gates || '.'
        when is_candidate_worse then 'Do not ship ' || candidate || ': ' || incumbent || ' is better.'
        when decision = 'equivalent'
            then candidate || ' and ' || incumbent || ' are equivalent, within {{ mirror_judge.margin_text() }} of an even split.'
        else 'No clear winner between ' || candidate || ' and ' || incumbent || '.'
    end
{%- endmacro %}


{% macro decision_next_step() -%}
    coalesce(first_remedy, if(loses_a_segment, 'Weigh the segment that it loses, then launch.', 'Read any caveats, then launch.'))
{%- endmacro %}


{% macro decision_report() -%}
    {%- set percent, counted, for_candidate = mirror_judge.percent, mirror_judge.counted, mirror_judge.for_candidate -%}
    concat_ws(
        ' ',
        {{ mirror_judge.decision_headline() }},
        case when is_candidate_better then first_evidence end,
        'Waived: ' || waived_gates || '.',
        case when is_order_balanced then
            'Over ' || {{ counted('scored_pairs', 'pair') }}
            || if(swapped_pairs > 0, ' (' || {{ mirror_judge.whole_number('swapped_pairs') }} || ' logged the other way round)', '')
            || if(floor_pairs > 0, ', ' || {{ mirror_judge.whole_number('floor_pairs') }} || ' settled by floor rules and the rest', '')
            || ' judged by ' || judge_label || ', ' || candidate || ' wins ' || {{ mirror_judge.rate_text('plain_rate') }}
            || ', counting a tie as half; 50% is even.'
        end,
        case basis when 'length_controlled' then 'At equal lengths' when 'human_corrected' then 'Corrected by human labels' end
        || ' it wins ' || {{ mirror_judge.rate_text('rate') }} || ', and the decision rests on that.',
        repeats_caveat,
        'Ties are ' || {{ percent('tie_rate') }} || ' of the pairs ' || if(is_panel, 'that the panel scored.', 'judged in both orders.'),
        case when judged_pairs > 0 and is_order_balanced and not is_panel then
            'One order alone' || if(floor_pairs > 0, ' and without the floor', '')
            || ' would have said ' || {{ percent(for_candidate('naive_winrate_B_a_first', 'naive_winrate_B_b_first')) }}
            || ' with ' || incumbent || ' shown first, or '
            || {{ percent(for_candidate('naive_winrate_B_b_first', 'naive_winrate_B_a_first')) }} || ' with it shown second.'
        end,
        'Next: ' || {{ mirror_judge.decision_next_step() }}
    )
{%- endmacro %}
