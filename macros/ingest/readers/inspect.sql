{# Inspect's logs as JSON. The task is the experiment, and each epoch is a trial. #}
{% macro judge_reader_inspect() %}
    {% set scores %}
        with
        logs as (
            select
                *,
                concat_ws(' ', nullif(eval.task_args::varchar, '{}'), 'version ' || nullif(eval.task_version, '0'), eval.dataset.name) as variant,
                -- A run that ended before its first sample may not have logged its plan.
                case when len(samples) > 0 then concat(
                    json_merge_patch(
                        coalesce(eval.model_generate_config, '{}'), coalesce(plan.config, '{}'),
                        '{"max_connections": null, "max_retries": null, "timeout": null, "attempt_timeout": null}'
                    ),
                    nullif(eval.model_args::varchar, '{}'), eval.solver, eval.solver_args, to_json(plan.steps)
                ) end as settings,
                min(variant) over of_model <> max(variant) over of_model as has_variants,
                nullif(eval.config.epochs_reducer[1], 'mean') as reducer
            from records
            window of_model as (partition by eval.task, eval.model)
        ),

        tasks as (
            select *, if(bool_or(has_variants) over (partition by eval.task), trim(eval.task || ' ' || variant), eval.task) as task
            from logs
        ),

        runs as (
            select
                task, filename, extra, status, reducer, eval.config.epochs, samples, eval.created, eval.scorers as declared, eval.model_roles, eval.dataset.sample_ids,
                {{ mirror_judge.named_apart('eval.model', 'settings', 'task, eval.model') }} as model,
                min(variant) over (partition by task) <> max(variant) over (partition by task) as is_unlike,
                results.total_samples,
                [
                    {'scorer': s.scorer, 'name': s.name, 'mean': try_cast(coalesce(s.metrics ->> '$.accuracy.value', s.metrics ->> '$.mean.value') as double)}
                    for s in results.scores if coalesce(s.reducer, reducer, 'mean') = coalesce(reducer, 'mean')
                ] as totals
            from tasks
        ),

        -- A run that ended before its first sample failed on them all.
        listed as (
            select * exclude (samples, sample_ids), unnest(samples) as one from runs
            union all by name
            select * exclude (samples, sample_ids), unnest(coalesce(nullif(sample_ids, []), ['1'])) as due_id from runs
            where coalesce(len(samples), 0) = 0
        ),

        seen_scorers as (select task, list(distinct name) as names from (select task, unnest(json_keys(one.scores)) as name from listed) group by task),

        -- A sample that failed before it was scored lacks each score, and each part of one.
        scorers as (
            select *, one.scores -> {{ mirror_judge.json_pointer('scorer') }} as result, coalesce(
                nullif(json_keys(result -> 'value'), []), nullif([place::varchar for place in range(json_array_length(result -> 'value')::bigint)], [])
            ) as own_parts
            from (
                select * exclude (names), unnest(coalesce(nullif(json_keys(one.scores), []), names, nullif([s.name for s in declared], []), [null])) as scorer
                from listed left join seen_scorers using (task)
            )
        ),

        seen_parts as (select task, scorer, list(distinct name) as names from (select task, scorer, unnest(own_parts) as name from scorers) group by all),

        parts as (
            select * exclude (names), unnest(coalesce(own_parts, if(coalesce(result ->> 'value', 'NaN') = 'NaN', names, null), [null])) as part
            from scorers left join seen_parts using (task, scorer)
        ),

        -- Under a reducer such as max, each epoch has the value that Inspect gave to its sample.
        reduced as (
            select filename, scorer, one.sample_id as id, any_value(one.value) as value
            from (
                select filename, reduction.scorer, unnest(reduction.samples) as one
                from (select filename, reducer, unnest(reductions) as reduction from logs where reducer is not null)
                where coalesce(reduction.reducer, reducer) = reducer
            )
            group by all
        ),

        graded as (
            select
                parts.*,
                reduced.value is not null as is_reduced,
                case
                    when (result ->> '$.metadata.unscored_reason') is not null or (result ->> 'reason') = 'grader_failed'
                        or starts_with(result ->> 'explanation', 'Grade not found in model output') or result is null then null
                    else coalesce(reduced.value, result -> 'value') ->> coalesce({{ mirror_judge.json_pointer('part') }}, '$')
                end as grade,
                case when grade = 'C' then '1' when grade = 'P' then '0.5' when grade in ('I', 'N') then '0' else grade end as score,
                coalesce(
                    result ->> '$.metadata.grading[#-1].model',
                    [s.options ->> 'model' for s in declared if s.name = parts.scorer][1],
                    model_roles ->> '$.grader.model'
                ) as judge,
                [t.mean for t in totals if t.scorer = parts.scorer and t.name = coalesce(part, parts.scorer)][1] as total
            from parts
            left join reduced on parts.filename = reduced.filename and parts.scorer = reduced.scorer and parts.one.id = reduced.id
        ),

        -- A log that names its reducer and has no results of it, as one of a run that stopped.
        epochs as (
            select
                *,
                try_cast(score as double) as number,
                try_cast(regexp_extract(reducer, '_([0-9]+)$', 1) as int) as k,
                count(number) over sample as n,
                count(case when number >= 1 then 1 end) over sample as passes,
                case
                    when is_reduced or number is null then null
                    when reducer = 'max' then max(number) over sample
                    when reducer = 'median' then median(number) over sample
                    when reducer = 'mode' then mode(number order by try_cast(one.epoch as int)) over sample
                    when reducer like 'at_least_%' then (passes >= k)::double
                    when reducer like 'pass_at_%' then 1 - {{ mirror_judge.all_drawn_from('n - passes', 'n', 'least(k, n)') }}
                    when reducer like 'pass_k_%' then {{ mirror_judge.all_drawn_from('passes', 'n', 'k') }}
                end as own_reduction
            from graded
            window sample as (partition by filename, scorer, part, one.id, one.invalidation is null)
        )

        select
            task as experiment_id,
            coalesce(one.id, due_id) as item_id,
            -- A reducer makes one result of all epochs. The best of five is another test than the best of two.
            case when reducer is not null then reducer when epochs > 1 or max(one.epoch) over (partition by filename) <> '1' then one.epoch end as trial,
            case when reducer is not null and epochs > 1 then reducer || ' of ' || epochs end as rubric_version,
            one.working_time as latency_seconds,
            coalesce(one.id, due_id) as prompt_id,
            model,
            concat_ws('.', scorer, part) as criterion,
            coalesce(own_reduction::varchar, score) as score,
            if((result ->> 'value') in ('C', 'P', 'I', 'N') or grade in ('C', 'P', 'I', 'N'), false, null) as lower_is_better,
            -- A failed call may name the judge otherwise, or not at all.
            coalesce(if(score is null, null, judge), mode(if(score is null, null, judge)) over (partition by filename, scorer), judge) as judge_model_id,
            created as judged_at,
            status <> 'success' as is_unfinished,
            one.input as prompt,
            coalesce(
                one.output.completion, array_to_string(json_extract_string(one.output.choices[1].message.content, '$[*].text'), '').nullif(''),
                one.output.choices[1].message.content ->> '$'
            ) as response,
            one.target as reference,
            result ->> 'explanation' as rationale,
            status as reported_status,
            total_samples as reported_count,
            -- Inspect's port to R, vitals, gives a percentage.
            total / if(total > 1 and max(try_cast(score as double)) over (partition by filename, scorer, part) <= 1, 100, 1) as reported_mean,
            case when one.invalidation is not null then 'the sample was invalidated' end as skip_reason,
            case
                when is_unlike then 'The models ran ' || task || ' with different arguments, versions or data sets. Check that they sat the same test.'
                when reducer is not null and not is_reduced and own_reduction is null and number is not null
                    then filename || ' has no results of its reducer ' || reducer || ', so its epochs were averaged. Finish the run.'
            end as reader_note,
            extra
        from epochs
    {% endset %}
    {{ return({
        'needs': [['eval', 'samples'], ['eval', 'status']],
        'fields': {
            'status': 'varchar',
            'eval': 'struct(task varchar, task_version varchar, task_args json, dataset struct(name varchar, sample_ids varchar[]), created varchar,'
                ~ ' model varchar, model_args json, model_generate_config json, solver varchar, solver_args json, model_roles json,'
                ~ ' config struct(epochs bigint, epochs_reducer varchar[]), scorers struct(name varchar, options json)[])',
            'plan': 'struct(steps struct(solver varchar, params json)[], config json)',
            'results': 'struct(total_samples bigint, scores struct(name varchar, scorer varchar, reducer varchar, metrics json)[])',
            'reductions': 'struct(scorer varchar, reducer varchar, samples struct(sample_id varchar, value json)[])[]',
            'samples': 'struct(id varchar, epoch varchar, input varchar, target varchar, scores json, invalidation json, working_time double,'
                ~ ' output struct(completion varchar, choices struct(message struct(content json))[]))[]',
        },
        'queries': {'judge_score_log': scores},
        'compares_files': true,
    }) }}
{% endmacro %}


{% macro json_pointer(key) -%}
    ('/' || replace(replace({{ key }}, '~', '~0'), '/', '~1'))
{%- endmacro %}
