-- Where a rule left the judge nothing, there is no launch to say so.
{{ config(severity='warn', enabled=not setting('judge_core_only')) }}

{% set failures %}
    with judged as (
        select experiment_id from {{ ref('judge_winrates') }}
        union distinct
        select experiment_id from {{ ref('judge_scores') }}
    )

    select
        experiment_id,
        model || ' breaks your rule ' || rule_name || ' on ' || cast(failures as string) || ' of ' || cast(checked_responses as string)
        || ' responses, and no judge was asked. Fix the model or the rule.' as message
    from {{ ref('judge_floor') }}
    where failures > 0 and experiment_id not in (select judged.experiment_id from judged)
{% endset %}
{{ explained_test(failures) }}
