-- Each stretch of days over which a line stood below its earlier level, with the test that opened it.
-- A fall began on the day from which a step or a slide fits the days best.
{{ config(meta={'empty_without': ['int_judge__day_tests']}) }}
{% set line = line_keys() | join(', ') %}
{% set tests = ref('int_judge__day_tests') %}

with fallen as (
    select * from {{ tests }} as tests
    where
        has_fallen and measure <> 'source' and (measure <> 'unbridged' or (span <= 7 and exists (
            select 1 from {{ ref('int_judge__judge_changes') }} as changes
            where changes.series_id = tests.series_id and changes.day > tests.earlier_last_day and changes.day <= tests.day
        )))
),

-- Back near its level means within the margin, or within a quarter of the fall.
ended as (
    select
        {{ qualified('fallen', line_keys() + ['day', 'span', 'first_day', 'earlier_first_day', 'earlier_last_day']) }},
        {{ qualified('fallen', ['mean_before', 'mean_after', 'margin']) }},
        coalesce(min(later.day), date '9999-01-01') as end_day
    from fallen
    left join {{ tests }} as later
        on
            {{ same_keys('fallen', 'later', line_keys()) }} and fallen.closing_span = later.span
            and fallen.day < later.day and fallen.first_day <= later.first_day
            and later.mean_after + 1e-9 >= fallen.mean_before - if(
                fallen.margin = 0, 0, greatest(fallen.margin, (fallen.mean_before - fallen.mean_after) / 4)
            )
    group by
        {{ qualified('fallen', line_keys() + ['day', 'span', 'first_day', 'earlier_first_day', 'earlier_last_day']) }},
        {{ qualified('fallen', ['mean_before', 'mean_after', 'margin']) }}
),

-- A long span goes on showing a fall that a shorter one has seen come and go.
fresh as (
    select * from ended
    where not exists (
        select 1 from ended as shorter
        where
            {{ same_keys('shorter', 'ended', line_keys()) }} and shorter.span < ended.span
            and shorter.day <= ended.day and shorter.end_day > ended.first_day
    )
),

marked as (
    select
        *,
        coalesce(
            day > max(end_day) over (partition by {{ line }} order by day, span rows between unbounded preceding and 1 preceding), true
        ) as is_opening
    from fresh
),

numbered as (
    select
        *,
        sum(if(is_opening, 1, 0)) over (partition by {{ line }} order by day, span) as stretch
    from marked
),

stretches as (
    select
        *,
        max(end_day) over (partition by {{ line }}, stretch) as last_end_day
    from numbered
)

select
    {{ line }},
    day as opened_on,
    nullif(last_end_day, date '9999-01-01') as closed_on,
    {{ qualified('stretches', ['span', 'first_day', 'earlier_first_day', 'earlier_last_day', 'mean_before', 'mean_after', 'margin']) }}
from stretches
where is_opening
