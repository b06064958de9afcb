-- Each experiment's periods of traffic, with the random labels that each should have. A period that is under way gets its share so far.
-- An experiment that is shorter than a period has no rows.
{% set length = setting('judge_label_period_days') | int %}
{% set target = setting('judge_label_target') | int %}

with used as (
    select
        calls.experiment_id,
        {{ traffic_day('calls') }} as day
    from {{ ref('int_judge__calls') }} as calls
    where calls.status = 'used'
    union distinct
    select
        calls.experiment_id,
        {{ traffic_day('calls') }} as day
    from {{ ref('int_judge__score_calls') }} as calls
    where calls.status = 'used'
),

days as (
    select
        experiment_id,
        day,
        min(day) over (partition by experiment_id) as first_day,
        max(day) over (partition by experiment_id) as last_day
    from used
    where day is not null
),

periods as (
    select distinct
        experiment_id,
        day - mod({{ day_number('day') }} - {{ day_number('first_day') }}, {{ length }}) as period,
        first_day,
        last_day
    from days
    where last_day >= first_day + {{ length }}
)

select
    experiment_id,
    period,
    period + {{ length - 1 }} as ends_on,
    ceil({{ target }} * least(1, ({{ day_number('last_day') }} - {{ day_number('period') }} + 1e0) / {{ length }}) - 1e-9) as target
from periods
