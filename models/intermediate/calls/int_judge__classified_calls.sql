-- Each log row with its pair's attributes, its verdict as slot and side, and why it has none.
{{ config(materialized='view') }}

with pairs as (
    select * from {{ ref('int_judge__pair_matches') }}
    where status = 'used' and {{ only_if_set('judge_pairs') }}
),

joined as (
    select
        coalesce(calls.experiment_id, pairs.experiment_id, 'default') as experiment_id,
        coalesce(calls.judge_model_id, 'unknown') as judge_model_id,
        coalesce(calls.rubric_version, 'unknown') as rubric_version,
        coalesce(calls.prompt_template_hash, 'unknown') as prompt_template_hash,
        coalesce(calls.model_a, pairs.model_a, 'unknown') as model_a,
        coalesce(calls.model_b, pairs.model_b, 'unknown') as model_b,
        calls.pair_id,
        {% for attribute in pair_attributes() %}
            {{ merged_attribute('calls', 'pairs', attribute) }} as {{ attribute }},
        {% endfor %}
        {{ qualified('calls', call_attributes()) }},
        calls.error_cause,
        calls.order_word,
        calls.choice_word,
        calls.winner_word,
        calls.shown_order,
        calls.choice_slot,
        calls.choice_side,
        calls.winner_side,
        calls.unreadable,
        calls.unreadable_value
    from {{ ref('stg_judge__log') }} as calls
    left join pairs
        on
            calls.pair_id = pairs.pair_id
            and calls.experiment_id is not distinct from pairs.target_experiment_id
            and calls.model_a is not distinct from pairs.target_model_a
            and calls.model_b is not distinct from pairs.target_model_b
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
        end as chosen_side
    from joined
),

faulted as (
    select
        *,
        coalesce(chosen_side, winner_side) as side,
        case
            when pair_id is null then 'no_pair_id'
            when shown_order is null and not {{ is_missing_word('order_word') }} then 'unknown_order'
            when shown_order is null and not position_randomized then 'no_order'
            when choice_word = 'error' or winner_word = 'error' then 'error'
            when chosen_side is null and choice_slot is null and choice_word in ('a', 'b') then 'letter'
            when chosen_side is null and choice_slot is null and not {{ is_missing_word('choice_word') }} then 'unknown_choice'
            when winner_side is null and not {{ is_missing_word('winner_word') }} then 'unknown_winner'
            when chosen_side <> winner_side then 'contradiction'
            when chosen_side is null and winner_side is null and choice_slot is not null then 'no_order'
            when chosen_side is null and winner_side is null then 'no_verdict'
        end as fault
    from sided
)

select
    {{ comparison_keys() | join(', ') }},
    pair_id,
    {{ pair_attributes() | join(', ') }},
    {{ call_attributes() | join(', ') }},
    shown_order as presentation_order,
    case when fault is null then side end as winner,
    case
        when fault is not null or shown_order is null then null
        when side = 'tie' then 'tie'
        when (side = 'A') = (shown_order = 'AB') then 'first'
        else 'second'
    end as judge_choice,
    case
        when fault is null then 'used'
        when fault in ('error', 'no_verdict') then 'judge_error'
        else 'rejected'
    end as status,
    case
        when fault is null then unreadable
        when fault = 'error' then 'the judge gave an error'
        when fault = 'no_verdict' then 'the verdict is empty'
        when fault = 'no_pair_id' then 'pair_id is empty'
        when fault = 'unknown_order' then 'order is not AB or BA'
        when fault = 'no_order' then 'order is empty, which needs position_randomized and a winner'
        when fault = 'letter' then 'judge_choice A or B could be a slot or a side: set judge_choice_letters to slot or side'
        when fault = 'unknown_choice' then 'judge_choice is not first, second, tie or error'
        when fault = 'unknown_winner' then 'winner is not A, B, tie or error'
        when fault = 'contradiction' then 'judge_choice and winner contradict each other'
    end as reason,
    case
        when fault is null then unreadable_value
        when fault in ('error', 'no_verdict') then left(error_cause, 100)
        when fault = 'unknown_order' then left(order_word, 100)
        when fault in ('letter', 'unknown_choice') then left(choice_word, 100)
        when fault = 'unknown_winner' then left(winner_word, 100)
        when fault in ('contradiction', 'no_pair_id') then left(concat_ws(', ', order_word, choice_word, winner_word), 100)
    end as offending_value,
    {{ row_hash(comparison_keys() + ['pair_id']) }} as pair_hash
from faulted
