-- Each source's mean on each day, and over the last seven days with a clustered interval.
with cases as (
    select * from {{ ref('int_judge__judged_days') }}
    union all
    select * from {{ ref('int_judge__floored_days') }}
),

prompt_days as (
    select
        source_id,
        prompt_id,
        day,
        1e0 * count(*) as size,
        sum(score) as points,
        sum(score * score) as squares
    from cases
    where day is not null and score is not null
    group by source_id, prompt_id, day
),

days as (
    select
        source_id,
        day,
        sum(size) as size,
        sum(points) as points,
        sum(squares) as squares,
        sum(size * size) as size_squares,
        sum(sum(size)) over so_far as all_size,
        sum(sum(points)) over so_far as all_points,
        sum(sum(size)) over week as n,
        sum(sum(points)) over week as week_points,
        sum(sum(squares)) over week as week_squares
    from prompt_days
    group by source_id, day
    window
        so_far as (partition by source_id order by day rows unbounded preceding),
        week as (partition by source_id order by {{ day_number('day') }} range between 6 preceding and current row)
),

-- A prompt's total over a week, squared, is the sum of the products of each two of its days.
products as (
    select
        one.source_id,
        one.day,
        other.day as other_day,
        sum(one.points * other.points) as ss,
        sum(one.points * other.size) as sn,
        sum(one.size * other.size) as nn
    from prompt_days as one
    inner join prompt_days as other
        on {{ same_keys('one', 'other', ['source_id', 'prompt_id']) }} and other.day between one.day - 6 and one.day + 6
    group by one.source_id, one.day, other.day
),

weeks as (
    select
        source_id as week_source_id,
        day + later as last_day,
        sum(ss) as ss,
        sum(sn) as sn,
        sum(nn) as nn
    from products
    cross join (values (0), (1), (2), (3), (4), (5), (6)) as offsets (later)
    where other_day between day + later - 6 and day + later
    group by source_id, day + later
),

moments as (
    select
        *,
        n * n / nn as g,
        week_points / n as m,
        week_squares / n as q
    from days
    inner join weeks on days.source_id = weeks.week_source_id and days.day = weeks.last_day
),

sized as (
    select
        *,
        {{ effective_size('') }} as k
    from (select *, {{ clustered_variance('') }} as v from moments) as varied
)

{% set reach = critical_value('g') ~ ' * ' ~ shrunk_sd('') ~ ' / sqrt(k + 2)' %}
select
    source_id,
    day,
    cast(size as bigint) as day_count,
    size * size / size_squares as day_prompts,
    points / size as day_mean,
    greatest(0, squares / size - power(points / size, 2)) as day_variance,
    cast(n as bigint) as week_count,
    m as week_mean,
    {{ clip(shrunk_mean('') ~ ' - ' ~ reach) }} as week_mean_low,
    {{ clip(shrunk_mean('') ~ ' + ' ~ reach) }} as week_mean_high,
    (all_points - week_points) / nullif(all_size - n, 0) as earlier_mean
from sized
