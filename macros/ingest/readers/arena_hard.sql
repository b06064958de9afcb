{# Arena-Hard v0.1 and v2. Game 1 shows the baseline first, and each score names a slot. #}
{% macro judge_reader_arena_hard() %}
    {% set calls %}
        select
            coalesce(uid, question_id) as pair_id,
            ['AB', 'BA'][2 - game % 2] as presentation_order,
            coalesce({{ mirror_judge.slot_of_marker('games[game].score') }}, games[game].score) as judge_choice,
            if(regexp_matches(games[game].score, '>>|<<'), 3, 1) as verdict_weight,
            coalesce(games[game].judgment ->> 'answer', games[game].judgment ->> '$') as rationale,
            baseline as model_a,
            model as model_b,
            judge as judge_model_id,
            category as segment,
            extra
        -- A line with no game still counts, as a judge error.
        from (select *, unnest(generate_series(1, greatest(1, len(games)))) as game from records)
    {% endset %}
    {{ return({
        'needs': [['model', 'games']],
        'fields': dict(mirror_judge.text_fields('uid question_id baseline model judge category'), games='struct(score varchar, judgment json)[]'),
        'queries': {'judge_log': calls},
    }) }}
{% endmacro %}
