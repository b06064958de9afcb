-- A t-test of the last days of each line against earlier ones, on every day and for each span. See docs/monitoring.md.
-- Where a line has a `level`, the days are set against that instead.
-- A slide is sought in the last 14 days, against 28 that ended two weeks before them. The level is 0.05 / 270, over the square root of
-- the number of series, but over 3 at most. The correlation between days is held to 0.5 to 0.9.
{{ config(meta={'empty_without': ['int_judge__measures']}) }}
{% set earlier_inflation = swing_inflation('earlier.likeness', 'earlier.day_count') %}
{% set shared_swing = swing_covariance('earlier.likeness', 'earlier.day_count', 'spans.skipped', 'recent.day_count') %}

-- Full days count alike, and a day of a few cases counts little.
with days as (
    select
        *,
        {{ row_hash(line_keys()) }} as line_key,
        size / (size + 50e0) as w,
        row_number() over by_day as place,
        mean - lag(mean) over by_day as step,
        least(size / (size + 50e0), lag(size / (size + 50e0), 1, 0e0) over by_day) as step_w
    from {{ ref('int_judge__measures') }}
    window by_day as (partition by {{ line_keys() | join(', ') }} order by day)
),

-- A day far below its month is no measure of what is usual. It would widen the month's spread, and so hide the next fall.
marked as (
    select
        *,
        count(*) over so_far >= 14 and avg(mean) over so_far > mean + greatest(margin, 4 * avg(abs(step)) over so_far) as is_dip
    from days
    window so_far as (partition by line_key order by place rows between 28 preceding and 1 preceding)
),

-- The days that end at each place: those of each span, and a month of usual ones.
frames as (
    select
        length,
        n - 1 as later
    from (values (1), (3), (7), (14), (28)) as lengths (length)
    inner join {{ integers(28) }} as steps on lengths.length >= steps.n
),

sides as (
    select
        line_key,
        place + later as last_place,
        length,
        count(*) as day_count,
        min(day) as first_day,
        max(day) as last_day,
        sum(cases) as cases,
        sum(w * mean) / sum(w) as mean,
        sum(cases * variance) / greatest(1, sum(cases - 1)) as within,
        (sum(w * mean * mean) - power(sum(w * mean), 2) / sum(w)) / sum(w) * count(*) / nullif(count(*) - 1, 0) as spread,
        sum(step_w * step * step) / nullif(2 * sum(step_w), 0) as step_spread,
        sum(w / size) / sum(w) as inverse_size,
        sum(w * w) / power(sum(w), 2) as day_share,
        sum(w * w / size) / power(sum(w), 2) as case_share,
        sum(w * bridge_variance) / sum(w) as bridge_variance
    from marked
    cross join frames
    where length < 28 or is_dip is not true
    group by line_key, place + later, length
),

-- Real days differ by more than sampling explains, and that variance is added.
excesses as (
    select
        *,
        greatest(0, spread - within * inverse_size) as excess
    from sides
    where length = 28
),

-- A span is set against the month before it, after some days that are skipped. A recovery must show over the closing span.
spans as (
    select * from (values (1, 0, 3), (3, 0, 7), (7, 0, 14), (14, 14, 14)) as spans (span, skipped, closing_span)
),

-- Days that resemble the day before take small steps, and a week of them does not average out. A month measures that
-- correlation poorly and too low, hence the term 2 / days and the floor. The short spans go without, to stay quick.
swings as (
    select
        *,
        last_place + skipped + span as tested_place,
        if(span < 7, 0e0, least(0.9e0, greatest(0.5e0, (spread * (1 + 2e0 / day_count) - step_spread) / nullif(excess, 0)))) as likeness
    from excesses
    cross join spans
),

compared as (
    select
        {{ qualified('days', line_keys() + ['day', 'margin', 'looks', 'level']) }},
        {{ qualified('spans', ['span', 'closing_span']) }},
        recent.first_day,
        earlier.first_day as earlier_first_day,
        earlier.last_day as earlier_last_day,
        coalesce(days.level, earlier.mean) as mean_before,
        recent.mean as mean_after,
        greatest(
            1e-12,
            coalesce(
                -- Such days also spread less within a month than they do in the long run.
                earlier.excess * (earlier.day_count - 1) / nullif(earlier.day_count - {{ earlier_inflation }}, 0) * (
                    recent.day_share * {{ swing_inflation('earlier.likeness', 'recent.day_count') }}
                    + if(days.level is null, earlier.day_share * {{ earlier_inflation }} - 2 * {{ shared_swing }}, 0)
                ), 0
            )
            + greatest(recent.within, earlier.within) * recent.case_share + if(days.level is null, earlier.within * earlier.case_share, 0)
        ) as day_error,
        coalesce(abs(recent.bridge_variance - earlier.bridge_variance), 0) as bridge_error,
        greatest(if(days.level is null, 1, 6), earlier.day_count - 1) as freedom,
        recent.cases >= {{ min_prompts() }}
        and (days.level is not null or coalesce(earlier.day_count >= 7 and earlier.cases >= {{ min_prompts() }}, false)) as is_tested
    from days
    inner join sides as recent on days.line_key = recent.line_key and days.place = recent.last_place
    inner join spans on recent.length = spans.span
    left join swings as earlier on days.line_key = earlier.line_key and days.place = earlier.tested_place and spans.span = earlier.span
),

tested as (
    select
        *,
        sqrt(day_error + bridge_error) as standard_error,
        -- The error of a bridge rests on many cases, and so adds degrees of freedom.
        {{ t_as_z('((mean_after - mean_before) / sqrt(day_error + bridge_error))', '(freedom * power(1 + bridge_error / day_error, 2))') }}
            as z,
        count(case when is_tested and measure = 'score' and span = 3 then 1 end) over (partition by day) as series_count
    from compared
),

-- The level is one-sided, and shared among 90 days and three spans.
-- Many series make it stricter, but only so far that a real drop is still found.
moves as (
    select
        *,
        is_tested and abs(mean_before - mean_after) > margin + 1e-9
        and 270 * looks * if(measure = 'source', 1, {{ clip('sqrt(series_count)', '1', '3') }})
        * {{ normal_p_value('z') }} / 2 < {{ significance_level() }} as has_moved
    from tested
)

select
    *,
    coalesce(has_moved and mean_after < mean_before, false) as has_fallen
from moves
