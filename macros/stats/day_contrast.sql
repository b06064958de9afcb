{#
    A t-test of some days against earlier ones, on daily means. See docs/monitoring.md.
    A row of `relation` is a day: `day`, its `cases`, their effective `size`, `mean` and `variance`, and the `bridge_variance` of its judge.
    `frames` maps a `span` to the window frames of the recent and the earlier days, and each day gets a row for each span.
    With `level`, a column, the days are set against that wherever it is not null.
#}
{% macro day_contrast(relation, group_by, frames, level='cast(null as double)') %}
    {%- set line = 'partition by ' ~ group_by | join(', ') ~ ' order by ' ~ mirror_judge.day_number('day') %}
    select
        *,
        -- The error of a bridge rests on many cases, and so adds degrees of freedom.
        {{ mirror_judge.t_as_z('((mean_after - mean_before) / sqrt(day_error + bridge_error))', 'freedom') }} as z,
        sqrt(day_error + bridge_error) as standard_error
    from (
        select *, if(r_level is null, greatest(1, e_days - 1), greatest(6, e_days - 1)) * power(1 + bridge_error / day_error, 2) as freedom
        from (
            select
                *,
                coalesce(r_level, e_wm / e_w) as mean_before,
                r_wm / r_w as mean_after,
                greatest(1e-12, between_days * r_ww / r_w / r_w + greatest(r_within, e_within) * r_wws / r_w / r_w
                    + if(r_level is null, (between_days * e_ww + e_within * e_wws) / e_w / e_w, 0)) as day_error,
                coalesce(abs(r_bridge / r_w - e_bridge / e_w), 0) as bridge_error,
                r_cases >= {{ mirror_judge.min_prompts() }} and (r_level is not null or (e_days >= 7 and e_cases >= {{ mirror_judge.min_prompts() }})) as is_tested
            from (
                select *, greatest(0, ((e_wmm - e_wm * e_wm / e_w) * e_days / nullif(e_days - 1, 0) - e_within * e_ws) / e_w) as between_days
                from (
                    {% for span, (recent, earlier) in frames.items() -%}
                    select
                        *, {{ span }} as span,
                        {% for part in 'er' -%}
                        count(*) over {{ part }} as {{ part }}_days, min(day) over {{ part }} as {{ part }}_first_day, sum(cases) over {{ part }} as {{ part }}_cases,
                        sum(cases * variance) over {{ part }} / greatest(1, sum(cases - 1) over {{ part }}) as {{ part }}_within,
                        {% for name, value in {'w': 'w', 'wm': 'w * mean', 'ww': 'w * w', 'wws': 'w * w / size', 'bridge': 'w * bridge_variance'}.items() -%}
                        sum({{ value }}) over {{ part }} as {{ part }}_{{ name }},
                        {% endfor -%}
                        {% endfor -%}
                        sum(w * mean * mean) over e as e_wmm, sum(w / size) over e as e_ws, max(day) over e as e_last_day, {{ level }} as r_level
                    -- Full days count alike, and a day of a few cases counts little.
                    from (select *, size / (size + 50e0) as w from {{ relation }}) as weighted_days
                    window r as ({{ line }} {{ recent }}), e as ({{ line }} {{ earlier }})
                    {{ 'union all' if not loop.last }}
                    {% endfor %}
                ) as summed_days
            ) as spread_days
        ) as compared_days
    ) as freed_days
{% endmacro %}
