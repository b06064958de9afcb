{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}

with last_days as (
    select
        comparison_id,
        cast(max(judged_at) as date) as last_day
    from {{ ref('judge_pair_verdicts') }}
    where score_B is not null and judged_at is not null
    group by comparison_id
),

-- A pair without a time joins on the last day, so that the history ends at the corrected rate.
prompt_days as (
    select
        pairs.comparison_id,
        pairs.prompt_id,
        coalesce(cast(pairs.judged_at as date), last_days.last_day) as day,
        count(*) as pairs,
        sum(pairs.score_B) as points,
        sum(pairs.score_B * pairs.score_B) as squares
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join last_days on pairs.comparison_id = last_days.comparison_id
    where pairs.score_B is not null
    group by pairs.comparison_id, pairs.prompt_id, coalesce(cast(pairs.judged_at as date), last_days.last_day)
),

prompt_totals as (
    select
        *,
        1e0 * sum(pairs) over so_far as size,
        sum(points) over so_far as total
    from prompt_days
    window so_far as (partition by comparison_id, prompt_id order by day rows unbounded preceding)
),

-- What each day adds to the sums of the interval, as its prompts grow.
days as (
    select
        comparison_id,
        day,
        sum(pairs) as pairs,
        sum(points) as points,
        sum(squares) as squares,
        count(*) filter (where size = pairs) as new_prompts,
        sum(total * total - power(total - points, 2)) as added_ss,
        sum(total * size - (total - points) * (size - pairs)) as added_sn,
        sum(size * size - power(size - pairs, 2)) as added_nn
    from prompt_totals
    group by comparison_id, day
),

running as (
    select
        comparison_id,
        day,
        pairs,
        sum(pairs) over so_far as n,
        sum(new_prompts) over so_far as g,
        sum(points) over so_far / sum(pairs) over so_far as m,
        sum(squares) over so_far / sum(pairs) over so_far as q,
        sum(added_ss) over so_far as ss,
        sum(added_sn) over so_far as sn,
        sum(added_nn) over so_far as nn
    from days
    window so_far as (partition by comparison_id order by day rows unbounded preceding)
),

variances as (
    select
        *,
        {{ clustered_variance('') }} as v
    from running
),

sized as (
    select
        *,
        {{ effective_size('') }} as k
    from variances
)

select
    {{ comparison_columns('comparisons') }},
    sized.day,
    cast(sized.pairs as bigint) as new_pairs,
    cast(sized.n as bigint) as scored_pairs,
    sized.m as corrected_winrate_B,
    {{ clip(shrunk_mean('') ~ ' - ' ~ anytime_reach(shrunk_sd(''), 'k')) }} as anytime_low,
    {{ clip(shrunk_mean('') ~ ' + ' ~ anytime_reach(shrunk_sd(''), 'k')) }} as anytime_high
from sized
inner join {{ ref('int_judge__comparisons') }} as comparisons on sized.comparison_id = comparisons.comparison_id
