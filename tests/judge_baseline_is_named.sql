-- Without a named baseline, the sides are taken from the log, and a wrong guess turns a decision round.
{{ config(severity='warn', enabled=not setting('judge_core_only')) }}

{% set failures %}
    with on_side_b as (
        select
            experiment_id,
            model_b,
            count(distinct model_a) as rivals,
            count(*) = sum(count(*)) over (partition by experiment_id) as is_in_every_pair
        from {{ ref('judge_decisions') }}
        where is_primary and candidate_model = model_b and {{ 'true' if var('judge_baseline_models', none) is none else 'false' }}
        group by experiment_id, model_b
    ),

    -- A model on side B that meets several others, or whose name says that it is the present one.
    likely_baseline as (
        select experiment_id, min(model_b) as model from on_side_b
        where
            (rivals > 1 and is_in_every_pair)
            or {{ has_match('model_b', '(?i)(^|[^a-z])(baseline|old|prod|production|control|current|incumbent)($|[^a-z])') }}
        group by experiment_id
    )

    select
        experiment_id,
        model || ' is taken as the candidate, but looks like the baseline. If it is, set judge_baseline_models: ["'
        -- The name is to be pasted into YAML, where a backslash and a quote must be escaped.
        || replace(replace(model, chr(92), repeat(chr(92), 2)), '"', chr(92) || '"') || '"] in mirror_judge.yml, or in your dbt vars.' as message
    from likely_baseline
{% endset %}
{{ explained_test(failures) }}
