{#
    The label queue draws as many cases from a quiet period as from a busy one. This gives each period's labels the weight that
    undoes that, with a mean of 1 in each group. `cases` has the keys, experiment_id, day, and y, which is null without a label.
    `unseen_share` is the part of the group's cases for which other periods' labels must speak. See human_corrected_mean.sql.
#}
{% macro label_weights(cases, periods, group_by) %}
    {%- set keys = group_by | join(', ') %}
    with
    period_counts as (
        select {{ mirror_judge.qualified('cases', group_by) }}, periods.period, periods.ends_on, 1e0 * count(*) as cases, 1e0 * count(cases.y) as labels
        from {{ cases }} as cases
        left join {{ periods }} as periods on cases.experiment_id = periods.experiment_id and cases.day between periods.period and periods.ends_on
        where cases.experiment_id in (select experiment_id from {{ periods }})
        group by {{ mirror_judge.qualified('cases', group_by) }}, periods.period, periods.ends_on
    ),

    -- A period with under ten labels joins the next one that has ten, or else the last. Cases on no day count as the earliest.
    period_strata as (
        select
            *,
            coalesce(
                min(case when labels >= 10 then coalesce(period, date '1970-01-01') end) over (partition by {{ keys }} order by period desc nulls last),
                max(case when labels >= 10 then coalesce(period, date '1970-01-01') end) over (partition by {{ keys }})
            ) as stratum,
            cases / sum(cases) over (partition by {{ keys }}) as case_share,
            labels / nullif(sum(labels) over (partition by {{ keys }}), 0) as label_share
        from period_counts
    )

    select
        {{ keys }}, period, ends_on, stratum,
        sum(case_share) over (partition by {{ keys }}, stratum) / sum(label_share) over (partition by {{ keys }}, stratum) as label_weight,
        sum(case when labels < 10 and case_share > label_share then case_share - label_share else 0e0 end) over (partition by {{ keys }})
            as unseen_share
    from period_strata
{% endmacro %}


{# Joins a case to its row of those weights. An experiment of one period has none. #}
{% macro has_label_weight(cases, weights, group_by) -%}
    {{ mirror_judge.same_keys(cases, weights, group_by) }}
    and coalesce({{ cases }}.day between {{ weights }}.period and {{ weights }}.ends_on, {{ cases }}.day is null and {{ weights }}.period is null)
{%- endmacro %}
