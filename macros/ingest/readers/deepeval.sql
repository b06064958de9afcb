{# A DeepEval test run, bare or wrapped. It names no model under test, so the run's identifier or file does. #}
{% macro judge_reader_deepeval() %}
    {% set metric = 'struct(name varchar, score varchar, threshold double, success boolean, strictMode boolean, flaky boolean,'
        ~ ' error varchar, reason varchar, evaluationModel varchar)' %}
    {% set details = ['context', 'retrievalContext', 'expectedTools', 'expectedOutcome', 'userDescription', 'tags', 'metadata', 'additionalMetadata'] %}
    {% set cases = 'struct(name varchar, input varchar, scenario varchar, actualOutput varchar, expectedOutput varchar, '
        ~ details | join(' json, ') ~ ' json, metricsData ' ~ metric ~ '[])[]' %}
    {% set run = {
        'identifier': 'varchar', 'hyperparameters': 'json', 'prompts': 'json', 'testCases': cases, 'conversationalTestCases': cases,
        'metricsScores': 'struct(metric varchar, scores double[], passes bigint, fails bigint, errors bigint)[]',
    } %}
    {% set scores %}
        with
        runs as (
            select
                {% for name in run %}coalesce({{ name }}, testRunData.{{ name }}) as {{ name }}, {% endfor %}
                filename, run_name, extra
            from records
        ),

        named as (
            select *, coalesce({{ mirror_judge.named_apart('identifier', 'concat(hyperparameters, prompts)', 'identifier') }}, run_name) as model
            from runs
        ),

        cases as (
            select
                model, filename, extra, unnest(list_concat(testCases, conversationalTestCases)) as test,
                [{'name': t.metric, 'mean': list_avg(t.scores), 'count': greatest(len(t.scores), t.passes + t.fails) + t.errors} for t in metricsScores] as totals
            from named
        ),

        metrics as (
            select
                *,
                -- Two metrics of one name in a case are two criteria, whose scores DeepEval's totals pool.
                len([m for m in test.metricsData[:place] if m.name = metric.name]) as nth,
                metric.name || if(nth > 1, ' #' || nth, '') as criterion,
                if(max(nth) over (partition by filename, metric.name) = 1, [t for t in totals if t.name = metric.name][1], null) as total,
                if(metric.error is null, try_cast(metric.score as double), null) as number
            from (select *, unnest(test.metricsData) as metric, generate_subscripts(test.metricsData, 1) as place from cases)
        )

        select
            md5(coalesce(test.input, test.scenario, test.name) || coalesce(test.expectedOutput, '')) as item_id,
            concat_ws('|'{% for name in details %}, coalesce(test.{{ name }}::varchar, ''){% endfor %}) as item_variant,
            null::varchar as prompt_id,
            test.name as item_name,
            model,
            criterion,
            if(metric.error is null, metric.score, null) as score,
            metric.threshold as pass_threshold,
            -- Bias and its kin changed direction in version 4, which is also the first to allow no threshold.
            coalesce(
                avg(case when number <> metric.threshold then (metric.success = (number < metric.threshold))::int end) over of_metric > 0.5,
                case
                    when metric.name not in ('Bias', 'Toxicity', 'Hallucination', 'Misuse') then if(metric.name in ('PII Leakage', 'Role Violation'), false, null)
                    when metric.threshold is null then false
                    when metric.threshold in (0, 1) then metric.threshold = 0
                end
            ) as lower_is_better,
            coalesce(metric.evaluationModel, mode(metric.evaluationModel) over of_metric) as judge_model_id,
            -- Strict mode turns a score into 0 or 1.
            case when metric.strictMode and bool_or(metric.strictMode is not true) over (partition by criterion) then 'strict' end as rubric_version,
            coalesce(test.input, test.scenario) as prompt,
            test.actualOutput as response,
            test.expectedOutput as reference,
            coalesce(metric.error, metric.reason) as rationale,
            metric.success as reported_pass,
            total.mean as reported_mean,
            total.count as reported_count,
            case when metric.flaky then 'DeepEval marks ' || metric.name || ' as flaky and lets it fail. Here it counts like any other criterion.' end as reader_note,
            filename,
            extra
        from metrics
        window of_metric as (partition by filename, criterion)
    {% endset %}
    {% set wrapped %}struct({% for name, type in run.items() %}{{ name }} {{ type }}{{ ', ' if not loop.last }}{% endfor %}){% endset %}
    {{ return({
        'needs': [['testCases'], ['testRunData']],
        'stand_ins': {'testRunLink': 'holds only a link, as DeepEval was logged in. Use .deepeval/.latest_run_full.json, which has the scores.'},
        'fields': dict(run, testRunData=wrapped),
        'queries': {'judge_score_log': mirror_judge.items_apart(scores)},
        'compares_files': true,
    }) }}
{% endmacro %}
