{# MT-Bench's pairwise judgments: both games on a line, each naming a side. #}
{% macro judge_reader_fastchat_pair() %}
    {% set calls %}
        select
            {{ mirror_judge.turn_id('question_id', 'turn') }} as pair_id,
            question_id as prompt_id,
            unnest(['AB', 'BA']) as presentation_order,
            replace(replace(unnest([g1_winner, g2_winner]), 'model_1', 'A'), 'model_2', 'B') as winner,
            model_1 as model_a,
            model_2 as model_b,
            -- The prompt's name varies by category and turn within one run, so it is no rubric_version.
            coalesce(judge_model, judge ->> 0) as judge_model_id,
            tstamp as judged_at,
            question as prompt,
            unnest([g1_judgment, g2_judgment]) as rationale,
            answer_1 as response_a,
            answer_2 as response_b,
            extra
        from records
    {% endset %}
    {{ return({
        'needs': [['question_id', 'model_1', 'model_2', 'g1_winner', 'g2_winner']],
        'fields': dict(
            mirror_judge.text_fields('question_id turn model_1 model_2 g1_winner g2_winner judge_model tstamp'),
            judge='json', **mirror_judge.text_fields('question answer_1 answer_2 g1_judgment g2_judgment')
        ),
        'queries': {'judge_log': calls},
    }) }}
{% endmacro %}
