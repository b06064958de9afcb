-- Sums for each source, day and segment, on the candidate's side. Old cases that a new judge scored again are not that day's traffic.
{{ config(meta={'empty_without': ['int_judge__daily_means']}) }}
{% set sums %}
    count(*) as cases, sum(score) as points, sum(score * score) as squares, count(*) filter (where has_passed) as passed,
    count(*) filter (where is_floored and score > 0) as floored_a, count(*) filter (where is_floored and score < 1) as floored_b
{% endset %}

with repeats as (
    select distinct
        source_id,
        case_id
    from {{ ref('int_judge__anchors') }}
    where is_on_another_day
),

cases as (
    select days.* from {{ ref('int_judge__case_days') }} as days
    left join repeats on {{ same_keys('days', 'repeats', ['source_id', 'case_id']) }}
    -- A time that lies ahead is a wrong one, and would hide a log that has stopped.
    where repeats.case_id is null and (days.day > {{ today() }} + 1) is not true
),

{% if segment_columns() %}
    more as (
        select
            sources.source_id,
            {{ qualified('segments', ['case_id', 'segment_by', 'segment']) }}
        from {{ ref('int_judge__case_segments') }} as segments
        inner join {{ ref('int_judge__sources') }} as sources on {{ same_keys('segments', 'sources', matchup_keys() + ['task']) }}
    ),
{% endif %}

cells as (
    select
        source_id,
        day,
        'segment' as segment_by,
        segment,
        {{ sums }}
    from cases
    group by source_id, day, segment

    {% if segment_columns() %}
        union all

        select
            cases.source_id,
            cases.day,
            more.segment_by,
            more.segment,
            {{ sums }}
        from cases
        inner join more on {{ same_keys('cases', 'more', ['source_id', 'case_id']) }}
        group by cases.source_id, cases.day, more.segment_by, more.segment
    {% endif %}
)

select
    {{ qualified('sources', ['series_id', 'contract_id', 'model', 'started_at']) }},
    {{ qualified('cells', ['source_id', 'day', 'segment_by', 'cases', 'passed']) }},
    coalesce(cells.segment, '') as segment,
    cells.cases * days.day_prompts / days.day_count as size,
    if(sources.is_candidate_b, cells.points, cells.cases - cells.points) as points,
    if(sources.is_candidate_b, cells.squares, cells.cases - 2 * cells.points + cells.squares) as squares,
    if(sources.is_candidate_b, cells.floored_b, cells.floored_a) as floored
from cells
inner join {{ ref('int_judge__series_sources') }} as sources on cells.source_id = sources.source_id
inner join {{ ref('int_judge__daily_means') }} as days on {{ same_keys('cells', 'days', ['source_id', 'day']) }}
