{# Chatbot Arena's battles. The left model is shown first, and name order makes both ways round one comparison. #}
{% macro judge_reader_battles() %}
    {% set calls %}
        select
            {{ mirror_judge.turn_id() }} as pair_id,
            question_id as prompt_id,
            true as position_randomized,
            if(records.model_a > records.model_b, 'BA', 'AB') as presentation_order,
            case
                when winner = 'model_a' then 'first'
                when winner = 'model_b' then 'second'
                when winner in ('tie (bothbad)', 'both_bad') then 'tie'
                else winner
            end as judge_choice,
            least(records.model_a, records.model_b) as model_a,
            greatest(records.model_a, records.model_b) as model_b,
            -- The field judge is left out: it is often a voter, and would make a contract of each.
            language as segment,
            tstamp as judged_at,
            extra
        from records
    {% endset %}
    {{ return({
        'needs': [['question_id', 'model_a', 'model_b', 'winner']],
        'fields': mirror_judge.text_fields('question_id turn model_a model_b winner language tstamp'),
        'queries': {'judge_log': calls},
    }) }}
{% endmacro %}
