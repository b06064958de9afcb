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
    {%- set unit = mirror_judge.unit_keys() %}
    {%- set units = ref('mirror_judge', 'int_judge__units') %}
    with
    shared_units as (
        select
            {{ mirror_judge.qualified('changes', keys) }}, later.model_a, later.model_b, later.unit_id, later.prompt_id,
            earlier.score as score_before, later.score as score_after, earlier.verdict <> later.verdict as has_changed
        from {{ changes }} as changes
        inner join {{ units }} as later on {{ mirror_judge.same_keys('changes', 'later', mirror_judge.calibration_keys()) }}
        inner join {{ units }} as earlier
            on {{ mirror_judge.same_keys('later', 'earlier', unit) }} and changes.previous_contract_id = earlier.contract_id
    ),

    shifts as (
        {{ mirror_judge.mean_intervals(
            'shared_units', group_by=keys, cluster_by='prompt_id',
            differences={'pairwise': 'score_after - score_before'}, shifts={'pointwise': 'score_after - score_before'}
        ) }}
    ),

    spreads as (
        select
            {{ keys | join(', ') }},
            count(*) as shared_count,
            avg(score_before) as mean_before,
            avg(score_after) as mean_after,
            case when var_pop(score_before) > 1e-12 then stddev_pop(score_after) / stddev_pop(score_before) end as spread_ratio,
            avg(case when has_changed then 1e0 else 0e0 end) as verdict_change_rate
        from shared_units
        group by {{ keys | join(', ') }}
    ),

    shared_points as (
        select shared_units.*, points.contract_id = shared_units.contract_id as is_after, points.verdict, points.human_verdict
        from shared_units
        inner join {{ ref('mirror_judge', 'int_judge__calibration_points') }} as points
            on {{ mirror_judge.same_keys('shared_units', 'points', unit) }}
            and points.contract_id in (shared_units.contract_id, shared_units.previous_contract_id)
    ),

    kappas as (
        select {{ keys | join(', ') }}, max(case when not is_after then kappa end) as kappa_before, max(case when is_after then kappa end) as kappa_after
        from ({{ mirror_judge.cohen_kappa('shared_points', 'verdict', 'human_verdict', keys + ['is_after'], 'prompt_id') }}) as each_side
        group by {{ keys | join(', ') }}
    )

    select
        spreads.*,
        {% for part in ['', '_low', '_high'] -%}
        case spreads.task when 'pairwise' then pairwise{{ part }} else pointwise{{ part }} end as mean_shift{{ part }},
        {% endfor -%}
        kappa_before,
        kappa_after
    from spreads
    inner join shifts on {{ mirror_judge.same_keys('spreads', 'shifts', keys) }}
    left join kappas on {{ mirror_judge.same_keys('spreads', 'kappas', keys) }}
{% endmacro %}
