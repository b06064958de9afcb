{# promptfoo's results, as one document or a line for each. A model is a provider with a prompt, and a score is an assertion. #}
{% macro judge_reader_promptfoo() %}
    {% set check = 'type varchar, value varchar, metric varchar, provider json, threshold double, weight double, transform json, rubricPrompt json' %}
    {% set due = 'struct(' ~ check ~ ', assert struct(' ~ check ~ ')[])' %}
    {% set options = 'struct(provider json, rubricPrompt json, transform json, prefix json, suffix json)' %}
    {% set row = {
        'provider': 'struct(id varchar, label varchar)', 'prompt': 'struct(raw varchar, label varchar, display varchar)', 'vars': 'json',
        'promptIdx': 'bigint', 'testIdx': 'bigint', 'response': 'struct(output varchar, cached boolean)', 'error': 'varchar', 'cost': 'double', 'latencyMs': 'double',
        'testCase': 'struct(description varchar, assert ' ~ due ~ '[], options ' ~ options ~ ')',
        'gradingResult': 'struct(componentResults struct(score varchar, pass boolean, reason varchar, assertion struct(' ~ check ~ '),'
            ~ ' metadata struct(graderError varchar))[])',
    } %}
    {% set checks %}
        with
        tests as (
            select
                results.timestamp as judged_at, config.defaultTest.options.provider as default_judge, filename, extra,
                [p.metrics for p in results.prompts] as column_totals,
                unnest(coalesce(results.results, [{ {% for name in row %}'{{ name }}': "{{ name }}", {% endfor %} }])) as test
            from records
        ),

        labelled as (
            select
                * exclude (column_totals), column_totals[test.promptIdx + 1] as totals,
                coalesce(nullif(test.provider.label, ''), test.provider.id) as provider, coalesce(test.prompt.label, test.prompt.display) as template
            from tests
        ),

        named as (
            select
                *,
                concat_ws(' / ', provider, if(min(template) over () <> max(template) over (), template, null)) || if(
                    min(test.promptIdx) over twins <> max(test.promptIdx) over twins, ' #' || dense_rank() over (twins order by test.promptIdx), ''
                ) as model,
                concat(test.vars::varchar, test.testIdx) as test_key,
                count(distinct test_key) over (partition by filename) as test_count,
                min(test.testIdx) over (partition by filename, test.vars::varchar, test.testCase::varchar) as first_index
            from labelled
            window twins as (partition by filename, provider, template)
        ),

        -- Where the model under test failed, each assertion that was due has no score.
        listed as (
            select *, unnest(coalesce(nullif(test.gradingResult.componentResults, []), [
                {'score': null, 'pass': null, 'reason': test.error, 'assertion': due, 'metadata': null}
                for due in coalesce(nullif(flatten([coalesce(given.assert, [given::struct({{ check }})]) for given in test.testCase.assert]), []), [null])
            ])) as result
            from named
        ),

        checks as (
            select
                *,
                result.assertion.type as kind,
                not regexp_matches(
                    kind, '^(not-)?((llm|search|agent)-rubric|g-eval|factuality|model-graded-|(answer|conversation)-relevance|context-|trajectory:goal-success)'
                ) as is_code,
                nullif(trim(result.assertion.value, e' \n'), '') as rubric,
                list_reduce(
                    regexp_extract_all(result.assertion.metric, '[{][{] *[\w.]+ *[}][}]'),
                    lambda text, slot: replace(text, slot, coalesce(json_extract_string(test.vars, '/' || replace(trim(slot, '{ }'), '.', '/')), slot)),
                    result.assertion.metric
                ) as metric,
                coalesce(result.metadata.graderError, 'false') <> 'false' or coalesce(not is_code and try_cast(result.score as double) = 0 and regexp_matches(
                    result.reason,
                    '^(API (call )?error|Could not (extract JSON|perform remote grading)|No output|(llm-rubric|Model grader) produced (a )?malformed'
                    || '|Factuality checker output did not|Error parsing output|Error: |Invalid select-best|Embedding not found|Unknown error)'
                ), false) as has_failed,
                coalesce(result.assertion.provider, test.testCase.options.provider, default_judge) as judge,
                coalesce(judge ->> 'id', judge ->> '$.text.id', judge ->> 'text', judge ->> '$') as judge_model_id
            from listed
        )
    {% endset %}
    {% set scores %}
        {{ checks }},

        measured as (
            select
                *,
                if(has_failed, null, try_cast(result.score as double)) as number,
                coalesce(result.assertion.threshold, if(kind like '%g-eval', 0.7, null)) as threshold,
                -- A rubric is a criterion if most tests have it, or enough to compare. Else it is one item of its type.
                2 * count(distinct test_key) over of_rubric > test_count
                or count(distinct test.vars::varchar) over of_rubric >= {{ mirror_judge.min_prompts() }} as is_common
            from checks
            window of_rubric as (partition by filename, rubric, if(is_code, kind, ''))
        ),

        -- Some negated assertions turn their pass round and leave their score. The passes show which.
        turned as (
            select *, kind like 'not-%' and not is_code and coalesce(nullif(
                sum((result.pass = (number < coalesce(threshold, 0.5)))::int - (result.pass = (number > 1 - coalesce(threshold, 0.5)))::int)
                    filter (where result.assertion.weight is distinct from 0) over (partition by filename, kind), 0
            ) > 0, kind = 'not-search-rubric') as is_reversed
            from measured
        )

        select
            -- Another rubric under the same metric is another item, so that a changed rubric pairs with nothing.
            md5(concat(test.vars::varchar, result.assertion.value)) as item_id,
            to_json([
                kind, test.testCase.description, result.assertion.threshold::varchar, result.assertion.transform::varchar, result.assertion.rubricPrompt::varchar
                {%- for name in ['rubricPrompt', 'transform', 'prefix', 'suffix'] %}, test.testCase.options.{{ name }}::varchar{% endfor %}
            ])::varchar as item_variant,
            md5(test.vars::varchar) as prompt_id,
            model,
            coalesce(
                metric, if(bool_or(is_common) over (partition by rubric, if(is_code, kind, '')), if(is_code, kind || ': ', '') || rubric, null), kind
            ) as criterion,
            coalesce(test.testCase.description, 'test ' || dense_rank() over (partition by filename order by first_index)) as item_name,
            case when min(test.testIdx) over repeats < max(test.testIdx) over repeats then dense_rank() over (repeats order by test.testIdx) end as trial,
            if(is_code, 'code', null) as scored_by,
            -- An answer from promptfoo's cache says nothing of cost or time.
            if(test.response.cached, null, test.cost) as response_cost_usd,
            if(test.response.cached, null, test.latencyMs / 1000) as latency_seconds,
            case when is_code then ['fail', 'pass'][1 + result.pass::int] when is_reversed then (1 - number)::varchar when not has_failed then result.score end as score,
            case when not is_code then if(kind like 'not-%', 1 - threshold, threshold) end as pass_threshold,
            -- Without a threshold, the grader of a rubric passes a response by its own word, on a scale that the rubric may turn round.
            if(threshold is null and kind like '%-rubric', null, false) as lower_is_better,
            if(is_code, 'code', judge_model_id) as judge_model_id,
            judged_at,
            test.prompt.raw as prompt,
            true as prompt_varies,
            test.response.output as response,
            result.reason as rationale,
            if(result.assertion.weight = 0, null, result.pass) as reported_pass,
            abs(if(is_code, null, is_reversed::int) - totals.namedScores[metric] / nullif(coalesce(totals.namedScoreWeights[metric], totals.namedScoresCount[metric]), 0))
                as reported_mean,
            case
                when kind = 'select-best' then 'it is a verdict on a pair: give the file as the log, with the format promptfoo'
                when kind is null or kind in ('assert-set', 'max-score') then 'the row is no assertion of its own'
                when is_code and result.assertion.weight = 0 then 'the assertion has the weight 0, and cannot fail'
                when result.assertion.weight = 0 and bool_or(result.assertion.weight is distinct from 0) over (partition by filename, coalesce(metric, rubric))
                    then 'the assertion has the weight 0 in its metric'
            end as skip_reason,
            filename,
            extra
        from turned
        window repeats as (partition by filename, model, first_index)
    {% endset %}
    {% set calls %}
        {{ checks }},

        -- The judge sees the outputs in the order of their columns, and picks one. Two that it passed over have no verdict.
        shown as (
            select *, result.pass and not has_failed as is_picked, bool_or(is_picked) over (partition by filename, test_key, rubric) as has_pick
            from checks
            where kind = 'select-best'
        )

        select
            md5(concat(a.test.vars::varchar, a.rubric)) as pair_id,
            md5(a.test.vars::varchar) as prompt_id,
            a.model as model_a,
            b.model as model_b,
            coalesce(a.metric, a.kind) as criterion,
            'AB' as presentation_order,
            case when a.is_picked then 'A' when b.is_picked then 'B' else 'error' end as winner,
            a.judge_model_id,
            a.judged_at,
            a.test.prompt.raw as prompt,
            a.test.response.output as response_a,
            b.test.response.output as response_b,
            a.extra
        from shown as a
        inner join shown as b on a.filename = b.filename and a.test_key = b.test_key and a.rubric = b.rubric and a.test.promptIdx < b.test.promptIdx
        where a.is_picked or b.is_picked or a.has_pick is not true
    {% endset %}
    {% set document %}
        struct(
            "timestamp" varchar, results struct({% for name, type in row.items() %}{{ name }} {{ type }}{{ ', ' if not loop.last }}{% endfor %})[],
            prompts struct(metrics struct(namedScores map(varchar, double), namedScoresCount map(varchar, double), namedScoreWeights map(varchar, double)))[]
        )
    {% endset %}
    {{ return({
        'needs': [['results', 'config'], ['promptIdx', 'testCase', 'provider']],
        'fields': dict(row, results=document.split() | join(' '), config='struct(defaultTest struct(options ' ~ options ~ '))'),
        'queries': {'judge_score_log': mirror_judge.items_apart(scores), 'judge_log': calls},
        'usual_input': 'judge_score_log',
        'compares_files': true,
    }) }}
{% endmacro %}
