-- Each scored case in each period of traffic. An experiment that is shorter than a period is one period, and needs no times.
{{ config(materialized='view') }}

with periods as (
    select * from {{ ref('int_judge__label_periods') }}
)

select
    {{ case_keys() | join(', ') }},
    date '1970-01-01' as period
from {{ ref('int_judge__case_scores') }}
where score is not null and experiment_id not in (select periods.experiment_id from periods)

union all

select
    {{ qualified('sources', matchup_keys() + ['task']) }},
    days.case_id,
    periods.period
from {{ ref('int_judge__judged_days') }} as days
inner join {{ ref('int_judge__sources') }} as sources on days.source_id = sources.source_id
inner join periods on sources.experiment_id = periods.experiment_id and days.day between periods.period and periods.ends_on
where not days.is_floored
