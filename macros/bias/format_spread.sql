{# Over renderings of the same content, the best format's mean score minus the worst's. See docs/bias.md. #}
{% macro format_spread(relation, score='score', format='format', content='content_id', group_by=[]) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    with
    all_renderings as (
        select
            *,
            rendered_score - avg(rendered_score) over (partition by {{ keys }} rendered_content) as lead,
            var_samp(rendered_score) over (partition by {{ keys }} rendered_content) as variance,
            count(*) over (partition by {{ keys }} rendered_content) as rendering_count
        from (
            select {{ keys }} {{ content }} as rendered_content, {{ format }} as rendered_format, avg(cast({{ score }} as {{ mirror_judge.double_type() }})) as rendered_score
            from {{ relation }}
            where {{ content }} is not null and {{ format }} is not null and {{ score }} is not null
            group by {{ keys }} {{ content }}, {{ format }}
        ) as means
    ),

    renderings as (select * from all_renderings where rendering_count > 1),

    -- Formats are ranked within each content, so that one met only with good content gains nothing.
    format_ranks as (
        select
            {{ keys }} rendered_format,
            row_number() over (partition by {{ keys }} true order by {{ mirror_judge.rounded('avg(lead)', 9) }} desc, rendered_format) as from_best,
            row_number() over (partition by {{ keys }} true order by {{ mirror_judge.rounded('avg(lead)', 9) }}, rendered_format desc) as from_worst
        from renderings
        group by {{ keys }} rendered_format
    ),

    content_gaps as (
        select
            {{ mirror_judge.leading_keys(group_by, 'renderings') }}
            max(variance) as variance,
            max(case when from_best = 1 then renderings.rendered_format end) as best,
            max(case when from_worst = 1 then renderings.rendered_format end) as worst,
            max(case when from_best = 1 then rendered_score end) - max(case when from_worst = 1 then rendered_score end) as gap
        from renderings
        inner join format_ranks
            on {{ mirror_judge.same_group('renderings', 'format_ranks', group_by) }} and renderings.rendered_format = format_ranks.rendered_format
        group by {{ mirror_judge.leading_keys(group_by, 'renderings') }} rendered_content
    ),

    spreads as ({{ mirror_judge.mean_intervals('content_gaps', shifts={'spread': 'gap'}, group_by=group_by) }}),

    extremes as (
        select {{ keys }} max(best) as best_format, max(worst) as worst_format, avg(variance) as rendering_variance
        from content_gaps
        {{ mirror_judge.group_by_keys(group_by) }}
    )

    select extremes.*, spread, spread_low, spread_high, spread_count
    from extremes inner join spreads on {{ mirror_judge.same_group('extremes', 'spreads', group_by) }}
{% endmacro %}
