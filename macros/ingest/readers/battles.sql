{# Chatbot Arena's battles, and MT-Bench's. The left model is shown first, and name order makes both ways round one comparison. #}
{% macro judge_reader_battles() %}
    {% set battles %}
        (
            select
                * replace (coalesce(question_id, id) as question_id),
                model_a > model_b as is_swapped,
                case
                    when winner = 'model_a' or try_cast(winner_model_a as double) = 1 then if(is_swapped, 'B', 'A')
                    when winner = 'model_b' or try_cast(winner_model_b as double) = 1 then if(is_swapped, 'A', 'B')
                    when winner in ('tie (bothbad)', 'tie (inconsistent)', 'both_bad') or try_cast(winner_tie as double) = 1 then 'tie'
                    else winner
                end as side
            from records
        ) as battles
    {% endset %}
    {% set keys %}
        {{ mirror_judge.turn_id('question_id', 'turn') }} as pair_id,
        least(battles.model_a, battles.model_b) as model_a,
        greatest(battles.model_a, battles.model_b) as model_b
    {% endset %}
    {% set calls %}
        select
            {{ keys }},
            question_id as prompt_id,
            true as position_randomized,
            -- MT-Bench's gpt4_pair has merged both orders into one verdict.
            case
                when not coalesce(bool_or(judge = 'gpt4_pair' or battles.winner = 'tie (inconsistent)') over (partition by filename), false)
                    then if(is_swapped, 'BA', 'AB')
            end as presentation_order,
            side as winner,
            -- The field judge is left out: it is often a voter, and would make a contract of each.
            language as segment,
            coalesce(tstamp, "timestamp") as judged_at,
            prompt,
            if(is_swapped, battles.response_b, battles.response_a) as response_a,
            if(is_swapped, battles.response_a, battles.response_b) as response_b,
            extra
        from {{ battles }}
    {% endset %}
    {{ return({
        'needs': [
            ['question_id', 'model_a', 'model_b', 'winner'], ['id', 'model_a', 'model_b', 'winner', 'timestamp'],
            ['id', 'model_a', 'model_b', 'winner_model_a', 'winner_model_b'],
        ],
        'fields': mirror_judge.text_fields(
            'question_id id turn model_a model_b winner winner_model_a winner_model_b winner_tie judge language tstamp timestamp'
            ~ ' prompt response_a response_b'
        ),
        'queries': {'judge_log': calls, 'judge_labels': 'select ' ~ keys ~ ', side as human_choice, judge as rater_id, extra from ' ~ battles},
    }) }}
{% endmacro %}
