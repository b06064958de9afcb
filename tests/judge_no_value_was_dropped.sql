-- Rows that cost no verdict, and so would go unnoticed.
{{ config(severity='warn') }}

{% set failures %}
    select
        input_name,
        null as experiment_id,
        {{ accounting_message('input_name', 'row_count', 'status', 'reason', 'example_value') }}
        || ' The value is left out: fix it, or map the column with '
        || input_name || '_columns.' as message
    from {{ ref('judge_row_accounting') }}
    where
        (status = 'used' and reason is not null)
        or status in ('conflict', 'ambiguous')
        or (status = 'unmatched' and input_name <> 'judge_pairs')
        -- Pairs may await judging. Beside logged pairs that found no row, their ids are probably spelt differently.
        or (status = 'unmatched' and exists (
            select 1 from {{ ref('judge_pair_verdicts') }} as verdicts
            where
                {{ only_if_set('judge_pairs') }}
                and not exists (select 1 from {{ ref('int_judge__pair_matches') }} as matches where matches.pair_id = verdicts.pair_id)
        ))

    union all

    select
        'judge_log' as input_name,
        experiment_id,
        'In judge_log, ' || {{ counted('count(*)', 'call') }} || ' came under a judgment_id that has more than one verdict (for example: '
        || min(offending_value) || '). The earliest counts. If they are separate calls, give each its own judgment_id.' as message
    from {{ ref('int_judge__calls') }}
    where fault = 'rival_verdict'
    group by experiment_id

    union all

    select
        'judge_pairs' as input_name,
        experiment_id,
        model || ' failed to answer ' || {{ counted('count(distinct pair_id)', 'prompt') }} || ' (for example: ' || min(pair_id)
        || '). Those are not judged, and a lead must hold even if the candidate lost them all.' as message
    from (
        select experiment_id, pair_id, case when sides.side = 'A' then model_a else model_b end as model
        from {{ ref('int_judge__listed_pairs') }} as pairs cross join (values ('A'), ('B')) as sides (side)
        where {{ is_ungenerated('pairs') }} and case when sides.side = 'A' then response_flaw_a else response_flaw_b end = 'cut_off'
    ) as failures
    group by experiment_id, model
{% endset %}
{{ explained_test(failures) }}
