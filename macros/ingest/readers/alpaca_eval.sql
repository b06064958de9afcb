{# AlpacaEval's annotations: one hidden random order, and a preference of 1 plus the probability that B is better. #}
{% macro judge_reader_alpaca_eval() %}
    {% set calls %}
        select
            md5(question) as pair_id,
            md5(question) as prompt_id,
            question as prompt,
            -- Some annotators give log-probabilities in place of words.
            if(raw_completion[1] in ('{', '[') and json_valid(raw_completion), null, raw_completion) as rationale,
            true as position_randomized,
            coalesce({{ mirror_judge.side_of_score('chance') }}, preference) as winner,
            chance as probability_B,
            generator_1 as model_a,
            generator_2 as model_b,
            annotator as judge_model_id,
            dataset as segment,
            output_1 as response_a,
            output_2 as response_b,
            price_per_example as cost_usd,
            extra
        from (
            select
                *,
                -- Older sets keep what an instruction works on in a field of its own.
                instruction || coalesce(chr(10) || chr(10) || nullif(input, ''), '') as question,
                -- 0 is an old spelling of a tie.
                case when number = 0 then 0.5 when number between 1 and 2 then number - 1 end as chance
            from (select *, try_cast(preference as double) as number from records)
        )
    {% endset %}
    {{ return({
        'needs': [['instruction', 'preference']],
        'fields': mirror_judge.text_fields(
            'instruction input preference generator_1 generator_2 annotator dataset output_1 output_2 price_per_example raw_completion'
        ),
        'queries': {'judge_log': calls},
    }) }}
{% endmacro %}
