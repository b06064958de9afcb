{# JudgeBench. The first judgment shows A first. A decision names a slot, but the label names a side. #}
{% macro judge_reader_judgebench() %}
    {% set calls %}
        select
            pair_id,
            ['AB', 'BA'][2 - game % 2] as presentation_order,
            coalesce({{ mirror_judge.slot_of_marker('judgments[game].decision') }}, judgments[game].decision) as judge_choice,
            -- A failed game names no judge, and takes that of its pair or else its method.
            coalesce(named_judge, case when min(named_judge) over method = max(named_judge) over method then min(named_judge) over method end) as judge_model_id,
            judge_name as rubric_version,
            response_model as model_a,
            response_model as model_b,
            source as segment,
            question as prompt,
            judgments[game].judgment.response as rationale,
            response_A as response_a,
            response_B as response_b,
            extra
        from (
            select
                *,
                coalesce(judgments[1].judgment.judge_model, judgments[2].judgment.judge_model) as named_judge,
                unnest(generate_series(1, greatest(1, len(judgments)))) as game
            from records
        )
        window method as (partition by judge_name)
    {% endset %}
    {% set labels %}
        select
            pair_id,
            response_model as model_a,
            response_model as model_b,
            case label when 'A>B' then 'A' when 'B>A' then 'B' when 'A=B' then 'tie' else label end as human_choice,
            -- Each judge's file repeats the one label.
            'judgebench' as rater_id,
            extra
        from records
    {% endset %}
    {{ return({
        'needs': [['pair_id', 'judgments'], ['pair_id', 'label', 'response_model']],
        'fields': dict(
            mirror_judge.text_fields('pair_id source question response_model response_A response_B label judge_name'),
            judgments='struct(decision varchar, judgment struct(judge_model varchar, response varchar))[]'
        ),
        'queries': {'judge_log': calls, 'judge_labels': labels},
    }) }}
{% endmacro %}
