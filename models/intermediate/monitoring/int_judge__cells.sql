-- Sums for each source, day and segment, on the candidate's side. Old cases that a new judge scored again are not that day's traffic.
-- A series watches one source on each day: that of the oldest contract that scored half as many cases as any.
-- If only a share of a day's traffic was scored, the same share of its floor failures counts.
{{ config(meta={'empty_without': ['int_judge__daily_means']}) }}

with all_cases as (
    select * from {{ ref('int_judge__judged_days') }}
    union all
    select * from {{ ref('int_judge__floored_days') }}
),

repeats as (
    select distinct
        source_id,
        case_id
    from {{ ref('int_judge__anchors') }}
    where is_on_another_day
),

more as (
    select
        sources.source_id,
        {{ qualified('segments', ['case_id', 'segment_by', 'segment']) }}
    from {{ ref('int_judge__case_segments') }} as segments
    inner join {{ ref('int_judge__sources') }} as sources on {{ same_keys('segments', 'sources', matchup_keys() + ['task']) }}
),

slicings as (
    select 'segment' as segment_by
    union distinct
    select segment_by from more
),

-- A case counts once for each column that it is sliced by.
cells as (
    select
        cases.source_id,
        day,
        slicings.segment_by,
        coalesce(if(slicings.segment_by = 'segment', cases.segment, more.segment), '') as segment,
        count(*) as cases,
        sum(score) as points,
        sum(score * score) as squares,
        count(*) filter (where has_passed) as passed,
        count(*) filter (where is_floored and score > 0) as floored_a,
        count(*) filter (where is_floored and score < 1) as floored_b
    from all_cases as cases
    cross join slicings
    left join more on {{ same_keys('cases', 'more', ['source_id', 'case_id']) }} and slicings.segment_by = more.segment_by
    left join repeats on {{ same_keys('cases', 'repeats', ['source_id', 'case_id']) }}
    -- A time that lies ahead is a wrong one, and would hide a log that has stopped.
    where
        repeats.case_id is null and (day > {{ today() }} + 1) is not true
        and (slicings.segment_by = 'segment' or more.segment is not null)
    group by cases.source_id, day, slicings.segment_by, coalesce(if(slicings.segment_by = 'segment', cases.segment, more.segment), '')
),

turned as (
    select
        {{ qualified('sources', ['series_id', 'contract_id', 'model', 'started_at']) }},
        {{ qualified('cells', ['source_id', 'day', 'segment_by', 'segment', 'cases', 'passed']) }},
        cells.cases * days.day_prompts / days.day_count as size,
        if(sources.is_candidate_b, cells.points, cells.cases - cells.points) as points,
        if(sources.is_candidate_b, cells.squares, cells.cases - 2 * cells.points + cells.squares) as squares,
        if(sources.is_candidate_b, cells.floored_b, cells.floored_a) as floored,
        sum(if(cells.segment_by = 'segment', cells.cases, 0)) over (
            partition by sources.series_id, cells.day, sources.contract_id, sources.model
        ) as day_cases
    from cells
    inner join {{ ref('int_judge__series_sources') }} as sources on cells.source_id = sources.source_id
    inner join {{ ref('int_judge__daily_means') }} as days on {{ same_keys('cells', 'days', ['source_id', 'day']) }}
),

compared as (
    select
        *,
        2 * day_cases >= max(day_cases) over (partition by series_id, day) as is_at_work
    from turned
)

select * from compared
qualify rank() over (partition by series_id, day order by is_at_work desc, started_at asc, contract_id asc, day_cases desc, model asc) = 1
