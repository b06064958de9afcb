{# promptfoo's results. A model is a provider with a prompt, and a score is a model-graded assertion. #}
{% macro judge_reader_promptfoo() %}
    {% set assertion = 'struct(type varchar, value varchar, metric varchar, provider json)' %}
    {% set options = 'struct(provider json)' %}
    {% set row %}
        struct(
            provider struct(id varchar, label varchar), prompt struct(raw varchar, label varchar, display varchar), vars json,
            response struct(output varchar), error varchar, testCase struct(assert {{ assertion }}[], options {{ options }}),
            gradingResult struct(componentResults struct(score varchar, reason varchar, assertion {{ assertion }}, metadata struct(graderError varchar))[])
        )
    {% endset %}
    {% set scores %}
        with
        tests as (
            select results.timestamp as judged_at, config.defaultTest.options.provider as default_judge, filename, run_name, extra,
                unnest(results.results) as test
            from records
        ),

        named as (
            select *, coalesce(nullif(test.provider.label, ''), test.provider.id) as provider, coalesce(test.prompt.label, test.prompt.display) as template
            from tests
        ),

        -- Where the model under test failed, each assertion that was due has no score.
        checks as (
            select
                *,
                concat_ws(' / ', provider, if(min(template) over () <> max(template) over (), template, null)) as model,
                unnest(coalesce(test.gradingResult.componentResults, [
                    {'score': null, 'reason': test.error, 'assertion': due, 'metadata': null} for due in coalesce(test.testCase.assert, [null])
                ])) as result
            from named
        )

        select
            -- Another rubric under the same metric is another item, so that a changed rubric pairs with nothing.
            md5(concat(test.vars::varchar, result.assertion.value)) as item_id,
            md5(test.vars::varchar) as prompt_id,
            model,
            coalesce(result.assertion.metric, nullif(trim(result.assertion.value, e' \n'), ''), result.assertion.type) as criterion,
            case
                when coalesce(result.metadata.graderError, 'false') = 'false' and not coalesce(try_cast(result.score as double) = 0 and regexp_matches(
                    result.reason, '^(API (call )?error|Could not extract JSON|No output|llm-rubric produced malformed|Error parsing output|Error: )'
                ), false) then result.score
            end as score,
            coalesce(judge ->> 'id', judge ->> '$.text.id', judge ->> 'text', judge ->> '$') as judge_model_id,
            judged_at,
            test.prompt.raw as prompt,
            true as prompt_varies,
            test.response.output as response,
            result.reason as rationale,
            case when not coalesce(regexp_matches(
                result.assertion.type, '^(not-)?(llm-rubric|search-rubric|g-eval|factuality|model-graded-|answer-relevance|context-|conversation-relevance)'
            ), false) then 'the assertion is not a score from a model' end as skip_reason,
            extra
        from (select *, coalesce(result.assertion.provider, test.testCase.options.provider, default_judge) as judge from checks)
    {% endset %}
    {{ return({
        'needs': [['results', 'config']],
        'fields': {
            'results': 'struct("timestamp" varchar, results ' ~ row.split() | join(' ') ~ '[])',
            'config': 'struct(defaultTest struct(options ' ~ options ~ '))',
        },
        'queries': {'judge_score_log': scores},
    }) }}
{% endmacro %}
