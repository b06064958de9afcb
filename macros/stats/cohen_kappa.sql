{# Cohen's kappa of two columns of classes, with a clustered delta-method interval. See docs/calibration.md. #}
{% macro cohen_kappa(relation, judged, reference, group_by=[], cluster_by=none) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    {%- set whole = 'partition by ' ~ keys ~ 'kappa_all' %}
    with
    kappa_rows as (
        select
            {{ keys }} 1 as kappa_all, {{ cluster_by or 'row_number() over (order by 1 + 1)' }} as kappa_cluster,
            {{ judged }} as kappa_judged, {{ reference }} as kappa_reference
        from {{ relation }}
        where ({{ judged }}) is not null and ({{ reference }}) is not null
    ),

    kappa_shares as (
        select
            {{ keys }} kappa_class,
            sum(as_judged) / sum(sum(as_judged)) over ({{ whole }}) as judged_share,
            sum(1 - as_judged) / sum(sum(as_judged)) over ({{ whole }}) as reference_share
        from (
            select {{ keys }} kappa_all, kappa_judged as kappa_class, 1 as as_judged from kappa_rows
            union all
            select {{ keys }} kappa_all, kappa_reference as kappa_class, 0 as as_judged from kappa_rows
        ) as classes
        group by {{ keys }} kappa_all, kappa_class
    ),

    kappa_clusters as (
        select
            {{ mirror_judge.leading_keys(group_by, 'kappa_rows') }}
            1e0 * count(*) as n,
            sum(case when kappa_judged = kappa_reference then 1e0 else 0e0 end) as a,
            -- Twice the chance agreement, as a sum over rows.
            sum(of_judged.reference_share + of_reference.judged_share) as e,
            max(of_reference.reference_share) as commonest
        from kappa_rows
        inner join kappa_shares as of_judged
            on {{ mirror_judge.same_group('kappa_rows', 'of_judged', group_by) }} and kappa_judged = of_judged.kappa_class
        inner join kappa_shares as of_reference
            on {{ mirror_judge.same_group('kappa_rows', 'of_reference', group_by) }} and kappa_reference = of_reference.kappa_class
        group by {{ mirror_judge.leading_keys(group_by, 'kappa_rows') }} kappa_cluster
    ),

    kappa_sums as (
        select
            {{ keys }} count(*) as g, sum(n) as total, sum(a) / sum(n) as agreement, sum(e) / sum(n) / 2 as chance,
            -- Against a reference of one class, kappa is 0 whatever the judge does.
            case when max(commonest) < 1 then 1 - (sum(n) - sum(a)) / (sum(n) - sum(e) / 2) end as kappa,
            sum(a * a) as aa, sum(e * e) as ee, sum(n * n) as nn, sum(a * e) as ae, sum(a * n) as an, sum(e * n) as en
        from kappa_clusters
        {{ mirror_judge.group_by_keys(group_by) }}
    ),

    -- A cluster pulls on kappa by a - u * e - v * n.
    kappa_reach as (
        select *, case when g > 1 and kappa is not null then {{ mirror_judge.critical_value('total * total / nn') }} / total / (1 - chance) * sqrt(
            {{ mirror_judge.denoised('aa + u * u * ee + v * v * nn - 2 * u * ae - 2 * v * an + 2 * u * v * en', 'nn') }} * g / (g - 1)
        ) end as reach
        from (select *, 1 - kappa as u, agreement - 2 * chance * (1 - kappa) as v from kappa_sums) as weighted
    )

    select
        {{ keys }} agreement, kappa,
        {{ mirror_judge.clip('kappa - reach', '-1e0') }} as kappa_low,
        {{ mirror_judge.clip('kappa + reach', '-1e0') }} as kappa_high,
        cast(total as bigint) as kappa_count
    from kappa_reach
{% endmacro %}
