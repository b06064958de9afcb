{# Any two contracts side by side, in each experiment where they judged the same items. See docs/macros.md. #}
{% macro compare_contracts(previous_contract_id, contract_id) %}
    {%- set changes -%}
        (
            select distinct experiment_id, contract_id, criterion, task, {{ mirror_judge.quote_text(previous_contract_id) }} as previous_contract_id
            from {{ ref('mirror_judge', 'int_judge__contract_use') }}
            where contract_id = {{ mirror_judge.quote_text(contract_id) }}
        )
    {%- endset %}
    {{ mirror_judge.contract_drift(changes) }}
{% endmacro %}


{# The drift figures for each row of `changes`, which has the calibration keys and previous_contract_id. #}
{% macro contract_drift(changes) %}
    {%- set keys = mirror_judge.calibration_keys() + ['previous_contract_id'] %}
    {%- set case = mirror_judge.case_keys() %}
    {%- set scores = ref('mirror_judge', 'int_judge__case_scores') %}
    with
    shared_cases as (
        select
            {{ mirror_judge.qualified('changes', keys) }}, later.model_a, later.model_b, later.case_id, later.prompt_id,
            earlier.score as score_before, later.score as score_after,
            {{ mirror_judge.verdict_of('earlier.score', 'later') }} <> {{ mirror_judge.verdict_of('later.score', 'later') }} as has_changed
        from {{ changes }} as changes
        inner join {{ scores }} as later on {{ mirror_judge.same_keys('changes', 'later', mirror_judge.calibration_keys()) }}
        inner join {{ scores }} as earlier
            on {{ mirror_judge.same_keys('later', 'earlier', case) }} and changes.previous_contract_id = earlier.contract_id
        where earlier.score is not null and later.score is not null
    ),

    shifts as (
        {{ mirror_judge.mean_intervals(
            'shared_cases', group_by=keys, cluster_by='prompt_id',
            shares={'verdict_change_rate': 'if(has_changed, 1, 0)'},
            differences={'pairwise': 'score_after - score_before'}, shifts={'pointwise': 'score_after - score_before'}
        ) }}
    ),

    spreads as (
        select
            {{ keys | join(', ') }},
            count(*) as shared_count,
            avg(score_before) as mean_before,
            avg(score_after) as mean_after,
            case when var_pop(score_before) > 1e-12 then stddev_pop(score_after) / stddev_pop(score_before) end as spread_ratio
        from shared_cases
        group by {{ keys | join(', ') }}
    ),

    shared_points as (
        select shared_cases.*, points.contract_id = shared_cases.contract_id as is_after, points.verdict, points.human_verdict
        from shared_cases
        inner join {{ ref('mirror_judge', 'int_judge__calibration_points') }} as points
            on {{ mirror_judge.same_keys('shared_cases', 'points', case) }}
            and points.contract_id in (shared_cases.contract_id, shared_cases.previous_contract_id)
    ),

    kappas as (
        select {{ keys | join(', ') }}, max(case when not is_after then kappa end) as kappa_before, max(case when is_after then kappa end) as kappa_after,
            sqrt(sum(power(kappa_high - kappa_low, 2))) / 2 as kappa_reach
        from ({{ mirror_judge.cohen_kappa('shared_points', 'verdict', 'human_verdict', keys + ['is_after'], 'prompt_id') }}) as each_side
        group by {{ keys | join(', ') }}
    )

    select
        spreads.*,
        {% for part in ['', '_low', '_high'] -%}
        case spreads.task when 'pairwise' then pairwise{{ part }} else pointwise{{ part }} end as mean_shift{{ part }},
        {% endfor -%}
        {{ mirror_judge.estimate_columns('shifts', 'verdict_change_rate') }},
        kappa_before,
        kappa_after,
        kappa_before - kappa_after as kappa_drop,
        kappa_before - kappa_after - kappa_reach as kappa_drop_low,
        kappa_before - kappa_after + kappa_reach as kappa_drop_high
    from spreads
    inner join shifts on {{ mirror_judge.same_keys('spreads', 'shifts', keys) }}
    left join kappas on {{ mirror_judge.same_keys('spreads', 'kappas', keys) }}
{% endmacro %}
