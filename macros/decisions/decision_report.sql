{# The texts of judge_decisions, from the columns of its last step. A sentence with a null in it drops out. #}

{% macro decision_report() -%}
    {%- set percent, count = mirror_judge.percent, mirror_judge.whole_number -%}
    concat_ws(
        ' ',
        'On ' || nullif(criterion, 'default') || ':',
        case
            when ship_blocker is null then 'Ship ' || candidate || ': it is better than ' || incumbent || '.'
            when decision = 'insufficient_data' then 'No decision on ' || candidate || ' against ' || incumbent || ': ' || lack || '.'
            when is_candidate_better then 'Hold: ' || candidate || ' is better than ' || incumbent || ', but ' || ship_blocker || '.'
            when decision in ('A_better', 'B_better') then 'Do not ship ' || candidate || ': ' || incumbent || ' is better.'
            when decision = 'equivalent' then candidate || ' and ' || incumbent || ' are equivalent, within '
                || '{{ '%g' | format(100 * mirror_judge.setting('judge_equivalence_margin')) }} points of an even split.'
            else 'No clear winner between ' || candidate || ' and ' || incumbent || '.'
        end,
        case when is_order_balanced then
            'Over ' || {{ count('scored_pairs') }} || ' pairs'
            || case when floor_pairs > 0 then ', ' || {{ count('floor_pairs') }} || ' settled by floor rules and the rest' else '' end
            || ' judged by ' || judge_label || ', ' || candidate || ' wins '
            || {{ mirror_judge.candidate_rate_text('corrected_winrate_B') }} || ', counting a tie as half; 50% is even.'
        end,
        case basis when 'length_controlled' then 'At equal lengths' when 'human_corrected' then 'Corrected by human labels' end
        || ' it wins ' || {{ mirror_judge.candidate_rate_text('winrate_B') }} || ', and the decision rests on that.',
        'Ties are ' || {{ percent('tie_rate') }} || ' of the pairs ' || case when is_panel then 'that the panel scored.' else 'judged in both orders.' end,
        case when scored_pairs > floor_pairs and is_order_balanced then
            case when is_panel then 'Its average judge in one order alone' else 'One order alone' end
            || case when floor_pairs > 0 then ' and without the floor' else '' end
            || ' would have said ' || {{ percent(mirror_judge.for_candidate('naive_winrate_B_a_first', 'naive_winrate_B_b_first')) }}
            || ' with ' || incumbent || ' shown first, or '
            || {{ percent(mirror_judge.for_candidate('naive_winrate_B_b_first', 'naive_winrate_B_a_first')) }} || ' with it shown second.'
        end,
        'Next: ' || next_step
    )
{%- endmacro %}


{% macro decision_next_step() -%}
    case
        when ship_blocker is null and dissenting_judge is not null
            then 'another result names the other winner, so settle that caveat before you launch.'
        when ship_blocker is null and lost_segment is not null
            then 'it loses in the segment ' || lost_segment || ', so weigh that before you launch.'
        when ship_blocker is null then 'read any caveats, then launch.'
        when not is_order_balanced then 'judge each pair in both orders, and stop logging the order as random.'
        when scored_pairs = floor_pairs and error_calls > used_calls then 'mend the judge, then '
            || case when queued_calls > 0 then 'make the calls in judge_queue.' else 'judge again under a new rubric_version.' end
        when scored_pairs = floor_pairs and scored_pairs < total_pairs then 'judge the missing order, as judge_queue lists it.'
        when winrate_B is null and basis = 'human_corrected' then 'label at least 30 pairs, drawn at random.'
        when winrate_B is null then 'mend what judge_verbosity_bias reports, or unset judge_decision_basis.'
        when decision = 'insufficient_data' then 'judge more prompts, both ways round.'
        when decision in ('A_better', 'B_better') and is_dissent_own then 'log each model on one side only, so that all pairs count together.'
        when decision in ('A_better', 'B_better') and not is_candidate_better then 'keep ' || incumbent || '.'
        when decision = 'equivalent' then 'choose on cost or speed.'
        when is_judge_broken or failed_checks is not null then 'follow the advice in judge_audit, then judge again.'
        when (is_candidate_better and do_people_object) or (has_rival_winners and basis = 'human_corrected')
            then 'trust the labels if their pairs are a random sample, and revise the judge with judge_disagreements.'
        when has_rival_winners or (is_candidate_better and uncontrolled_length_lead > 0)
            then 'label a few hundred random pairs, and set judge_decision_basis to human_corrected.'
        when is_candidate_better and not leads_at_worst then 'score the remaining pairs, as judge_queue lists them.'
        when pairs_still_needed > 0 then 'judge about ' || {{ mirror_judge.whole_number('pairs_still_needed') }} || ' more pairs.'
        else 'any gap is small, so choose on cost or speed, or judge more pairs to settle it.'
    end
{%- endmacro %}


{% macro decision_caveats() -%}
    {%- set percent, count, for_candidate = mirror_judge.percent, mirror_judge.whole_number, mirror_judge.for_candidate -%}
    nullif(concat_ws(
        ' ',
        case when decision = 'insufficient_data' then 'Too little data: ' || lack || '.' end,
        'The judge fails these checks, and nothing mitigates them: ' || failed_checks || '.',
        case when is_judge_broken then 'The judge flips most pairs or is unhealthy, which makes any two models look equal.' end,
        case when has_rival_winners then 'The basis and the corrected rate name different winners.' end,
        case when do_people_object then 'Corrected by human labels, ' || candidate || ' wins only '
            || {{ percent(for_candidate('people_winrate_B')) }} || '.' end,
        case when decision in ('A_better', 'B_better') then
            'Over ' || {{ count('dissent_pairs') }} || ' pairs' || case when is_dissent_swapped then ' with the sides swapped' else '' end
            || ', ' || dissenting_judge || ' names the other winner, and gives ' || candidate || ' '
            || {{ percent(for_candidate('dissent_winrate_B')) }} || '.' end,
        'In the segment ' || lost_segment || ', ' || candidate || ' wins only ' || {{ percent(for_candidate('lost_segment_winrate_B')) }}
        || ' of ' || {{ count('lost_segment_pairs') }} || ' pairs' || case when is_panel then ' under one of the judges.' else '.' end,
        'The candidate writes ' || case when uncontrolled_length_lead > 0 then 'longer' when uncontrolled_length_lead < 0 then 'shorter' end
        || ' responses, and length could not be controlled for.',
        case when basis <> 'mirror' and adjusted_pairs < scored_pairs - floor_pairs
            then {{ count('scored_pairs - floor_pairs - adjusted_pairs') }} || ' pairs have no lengths, and keep their plain score.' end,
        case when basis = 'human_corrected' then 'The correction holds only if the labelled pairs are a random sample.' end,
        case when scored_pairs < {{ mirror_judge.number_setting('judge_min_pairs') }}
            then 'A launch needs {{ mirror_judge.setting('judge_min_pairs') | int }} scored pairs.' end,
        case when scored_pairs < total_pairs then {{ count('total_pairs - scored_pairs') }} || ' of ' || {{ count('total_pairs') }}
            || ' pairs have no score' || case when is_candidate_better and not leads_at_worst then ', and could undo the lead.' else '.' end end,
        'Responses that broke a floor rule: ' || {{ count('floor_failures_b') }} || ' of ' || name_b
        || ', and ' || {{ count('floor_failures_a') }} || ' of ' || name_a || '.',
        case when queued_calls > 0 then 'Calls still in judge_queue: ' || {{ count('queued_calls') }} || '.' end,
        case when decision in ('A_better', 'B_better') and is_anytime_open
            then 'The anytime interval still contains 50%: if you stopped because the result looked good, judge more.' end,
        case when family_count = 1 then 'The whole panel is of one family.' end,
        case when has_replaced_member then 'The panel counts a judge and its successor as two: see judge_drift.' end,
        'The audit warns of: ' || warned_checks || '.',
        'Not measured, or on too few pairs: ' || unmeasured_checks || '.'
    ), '')
{%- endmacro %}
