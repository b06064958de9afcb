{# MT-Bench's single-answer grades. A failure is -1, which is out of range and so a judge error. #}
{% macro judge_reader_fastchat_single() %}
    {% set scores %}
        select
            {{ mirror_judge.turn_id('question_id', 'turn') }} as item_id,
            question_id as prompt_id,
            model,
            score,
            judgment as rationale,
            coalesce(judge_model, judge ->> 0) as judge_model_id,
            tstamp as judged_at,
            extra
        from records
    {% endset %}
    {{ return({
        'needs': [['question_id', 'model', 'score']],
        'marks': ['turn', 'judge'],
        'fields': dict(mirror_judge.text_fields('question_id turn model score judgment judge_model tstamp'), judge='json'),
        'queries': {'judge_score_log': scores},
        'score_range': [1, 10],
    }) }}
{% endmacro %}
