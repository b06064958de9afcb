{# A DeepEval test run, bare or wrapped. It names no model under test, so the run's identifier or file does. #}
{% macro judge_reader_deepeval() %}
    {% set metric = 'struct(name varchar, score varchar, threshold double, success boolean, error varchar, reason varchar, evaluationModel varchar)' %}
    {% set cases = 'struct(name varchar, input varchar, scenario varchar, actualOutput varchar, expectedOutput varchar, metricsData ' ~ metric ~ '[])[]' %}
    {% set scores %}
        with
        cases as (
            select coalesce(identifier, testRunData.identifier, run_name) as model, filename, extra,
                unnest(list_concat(testCases, conversationalTestCases, testRunData.testCases, testRunData.conversationalTestCases)) as test
            from records
        ),

        metrics as (select *, unnest(test.metricsData) as metric from cases)

        select
            md5(coalesce(test.input, test.scenario, test.name) || coalesce(test.expectedOutput, '')) as item_id,
            model,
            metric.name as criterion,
            if(metric.error is null, metric.score, null) as score,
            metric.threshold as pass_threshold,
            -- Which way Bias and its kin run depends on the version, so the run's own passes decide.
            coalesce(
                bool_or(case when metric.error is null and try_cast(metric.score as double) <> metric.threshold
                    then metric.success = (try_cast(metric.score as double) < metric.threshold) end) over of_metric,
                metric.name in ('Bias', 'Toxicity', 'Hallucination')
            ) as lower_is_better,
            coalesce(metric.evaluationModel, mode(metric.evaluationModel) over of_metric) as judge_model_id,
            coalesce(test.input, test.scenario) as prompt,
            test.actualOutput as response,
            test.expectedOutput as reference,
            coalesce(metric.error, metric.reason) as rationale,
            extra
        from metrics
        window of_metric as (partition by filename, metric.name)
    {% endset %}
    {{ return({
        'needs': [['testCases'], ['testRunData']],
        'fields': {
            'identifier': 'varchar', 'testCases': cases, 'conversationalTestCases': cases,
            'testRunData': 'struct(identifier varchar, testCases ' ~ cases ~ ', conversationalTestCases ' ~ cases ~ ')',
        },
        'queries': {'judge_score_log': scores},
    }) }}
{% endmacro %}
