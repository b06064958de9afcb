{# Inspect's logs as JSON. The task is the experiment, and each epoch a new response to the same prompt. #}
{% macro judge_reader_inspect() %}
    {% set scores %}
        with
        listed as (select eval, status, filename, extra, unnest(samples) as one from records),

        -- A sample that failed before it was scored lacks each score.
        scorers as (
            select *, one.scores -> ('/' || replace(replace(scorer, '~', '~0'), '/', '~1')) as result
            from (select *, unnest(coalesce(nullif(json_keys(one.scores), []), [s.name for s in eval.scorers], [null])) as scorer from listed)
        ),

        parts as (
            select *, coalesce(result -> 'value' ->> part, result ->> 'value') as grade, coalesce(
                result ->> '$.metadata.grading[#-1].model',
                [s.options ->> 'model' for s in eval.scorers if s.name = scorer][1],
                eval.model_roles ->> '$.grader.model'
            ) as judge
            from (select *, unnest(coalesce(nullif(json_keys(result -> 'value'), []), [null])) as part from scorers)
        )

        select
            eval.task as experiment_id,
            concat_ws(':', one.id, nullif(one.epoch, '1')) as item_id,
            one.id as prompt_id,
            eval.model as model,
            concat_ws('.', scorer, part) as criterion,
            case
                when (result ->> '$.metadata.unscored_reason') is not null or (result ->> 'reason') = 'grader_failed'
                    or starts_with(result ->> 'explanation', 'Grade not found in model output') then null
                when grade = 'C' then '1' when grade = 'P' then '0.5' when grade in ('I', 'N') then '0'
                when json_type(result -> 'value') = 'OBJECT' and (result -> 'value' ->> part) is null then null
                else grade
            end as score,
            -- A failed call may name the judge otherwise, or not at all.
            coalesce(if(score is null, null, judge), mode(if(score is null, null, judge)) over (partition by filename, scorer), judge) as judge_model_id,
            eval.created as judged_at,
            status <> 'success' as is_unfinished,
            one.input as prompt,
            coalesce(
                one.output.completion, array_to_string(json_extract_string(one.output.choices[1].message.content, '$[*].text'), '').nullif(''),
                one.output.choices[1].message.content ->> '$'
            ) as response,
            one.target as reference,
            result ->> 'explanation' as rationale,
            extra
        from parts
    {% endset %}
    {{ return({
        'needs': [['eval', 'samples']],
        'fields': {
            'status': 'varchar',
            'eval': 'struct(task varchar, model varchar, created varchar, model_roles json, scorers struct(name varchar, options json)[])',
            'samples': 'struct(id varchar, epoch varchar, input varchar, target varchar, scores json,'
                ~ ' output struct(completion varchar, choices struct(message struct(content json))[]))[]',
        },
        'queries': {'judge_score_log': scores},
    }) }}
{% endmacro %}
