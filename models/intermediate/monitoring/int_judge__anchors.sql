-- The cases that two contracts both scored, where the later one has days of its own.
-- A set that is scored again and again counts only within a day, as its responses may change.
{{ config(meta={'empty_without': ['int_judge__series_sources']}) }}

with days as (
    select
        source_id,
        day,
        sum(calls - errors) as used_calls
    from {{ ref('int_judge__call_days') }}
    where day is not null
    group by source_id, day
),

changes as (
    select distinct
        later.source_id,
        earlier.source_id as earlier_source_id,
        {{ qualified('later', calibration_keys()) }},
        earlier.contract_id as previous_contract_id
    from {{ ref('int_judge__series_sources') }} as later
    inner join days on later.source_id = days.source_id
    inner join {{ ref('int_judge__series_sources') }} as earlier
        on
            {{ same_keys('later', 'earlier', matchup_keys() + ['task']) }}
            and if(later.started_at = earlier.started_at, later.contract_id > earlier.contract_id, later.started_at > earlier.started_at)
    left join days as beside on earlier.source_id = beside.source_id and days.day = beside.day
    where days.used_calls > 2 * coalesce(beside.used_calls, 0)
),

involved as (
    select source_id from changes
    union distinct
    select earlier_source_id as source_id from changes
),

cases as (
    select
        source_id,
        case_id,
        day,
        score,
        count(*) over (partition by source_id, case_id) = 1 as is_scored_once
    from {{ ref('int_judge__judged_days') }}
    where not is_floored and source_id in (select involved.source_id from involved)
)

select
    changes.*,
    later.case_id,
    later.day,
    later.day <> earlier.day as is_on_another_day,
    earlier.score as score_before,
    later.score as score_after
from changes
inner join cases as later on changes.source_id = later.source_id
inner join cases as earlier on changes.earlier_source_id = earlier.source_id and later.case_id = earlier.case_id
where later.day = earlier.day or (later.is_scored_once and earlier.is_scored_once)
