-- Each log row with its pair's attributes, its verdict as a side, and as a code, why it has none.
{{ config(materialized='view', meta={'empty_without': ['stg_judge__log']}) }}
{# Without judge_pairs the calls stand in for it, so that the planner can see which columns are empty. #}
{% set listed = 'pairs' if input_is_set('judge_pairs') else 'calls' %}

with pairs as (
    select * from {{ ref('int_judge__pair_matches') }}
    where status = 'used' and {{ only_if_set('judge_pairs') }}
),

joined as (
    select
        {% for key in comparison_keys() %}
            coalesce(calls.{{ key }}, {{ 'pairs.' ~ key ~ ',' if key in matchup_keys() }} {{ unnamed(key) }}) as {{ key }},
        {% endfor %}
        {% set details = ['text_hash', 'prompt_text_id'] + pair_details() %}
        calls.may_have_details and (calls.{{ details | join(' is not null or calls.') }} is not null) as has_details,
        -- The log's value comes first, but a rule that fails in either input has failed.
        {% for attribute in pair_attributes() + ['prompt_text_id', 'occurred_at'] %}
            {{ 'greatest' if attribute in floor_results() else 'coalesce' }}(calls.{{ attribute }}, {{ listed }}.{{ attribute }})
                as {{ attribute }},
        {% endfor %}
        {{ qualified('calls', ['pair_id', 'rationale'] + pair_texts() + call_attributes() + pair_details() + group_marks()) }},
        {{ qualified('calls', ['order_word', 'choice_word', 'winner_word', 'shown_order', 'choice_slot', 'choice_side']) }},
        calls.winner_side as lettered_side,
        calls.may_have_own_values,
        pairs.has_responses and {{ has_other_texts('calls.text_hash', 'pairs.text_hash') }} as is_stale,
        {{ qualified('calls', ['cascade_name', 'reports_failure', 'error_cause', 'unreadable', 'unreadable_value']) }}
        {{ and_carried('coalesce(calls.%s, ' ~ listed ~ '.%s)') }}
    from {{ ref('stg_judge__log') }} as calls
    left join pairs
        on
            calls.pair_id = pairs.pair_id
            {% for key in matchup_keys() %}
                and calls.{{ key }} is not distinct from pairs.target_{{ key }}
            {% endfor %}
),

sided as (
    select
        *,
        case
            when choice_slot = 'tie' then 'tie'
            when choice_slot = 'first' and shown_order = 'AB' then 'A'
            when choice_slot = 'second' and shown_order = 'AB' then 'B'
            when choice_slot = 'first' and shown_order = 'BA' then 'B'
            when choice_slot = 'second' and shown_order = 'BA' then 'A'
            else choice_side
        end as chosen_side,
        coalesce(lettered_side, {{ side_of_name('winner_word', 'model_a', 'model_b') }}) as winner_side
    from joined
),

faulted as (
    select
        *,
        coalesce(chosen_side, winner_side) as side,
        case
            when pair_id is null then 'no_pair_id'
            when is_stale then 'stale'
            when reports_failure and {{ is_missing_word("coalesce(choice_word, winner_word, '')") }} then 'floor'
            when shown_order is null and not {{ is_missing_word('order_word') }} then 'unknown_order'
            when shown_order is null and not position_randomized then 'no_order'
            when choice_word = 'error' or winner_word = 'error' then 'error'
            when chosen_side is null and choice_slot is null and choice_word in ('a', 'b') then 'letter'
            when chosen_side is null and choice_slot is null and not {{ is_missing_word('choice_word') }} then 'unknown_choice'
            when winner_side is null and not {{ is_missing_word('winner_word') }} then 'unknown_winner'
            when chosen_side <> winner_side then 'contradiction'
            when chosen_side is null and winner_side is null and choice_slot is not null then 'no_order'
            when chosen_side is null and winner_side is null then 'no_verdict'
        end as fault,
        {{ names_an_error('error_cause') }} as names_an_error
    from sided
)

select
    {{ (comparison_keys() + ['pair_id', 'prompt_id', 'prompt_text_id', 'rationale', 'occurred_at', 'has_details']) | join(', ') }},
    {{ (pair_traits() + floor_results() + pair_texts() + call_attributes() + pair_details()) | join(', ') }},
    {{ group_marks() | join(', ') }},
    may_have_own_values,
    cascade_name{{ and_carried() }},
    shown_order as presentation_order,
    case when fault is null then side end as winner,
    case
        when fault is null then 'used'
        when fault in ('error', 'no_verdict') then 'judge_error'
        when fault = 'stale' then 'skipped'
        when fault = 'floor' then 'floor'
        else 'rejected'
    end as status,
    case when fault is null or fault = 'stale' then side end as logged_side,
    coalesce(fault, case when names_an_error then 'verdict_and_error' end) as fault,
    case when fault is null then unreadable end as unreadable,
    case
        when fault is null and names_an_error is not true then unreadable_value
        when fault is null or fault in ('error', 'no_verdict') then left(error_cause, 100)
        when fault = 'unknown_order' then left(order_word, 100)
        when fault in ('letter', 'unknown_choice') then left(choice_word, 100)
        when fault = 'unknown_winner' then left(winner_word, 100)
        when fault in ('contradiction', 'no_pair_id') then left(concat_ws(', ', order_word, choice_word, winner_word), 100)
    end as offending_value
from faulted
