-- Each experiment's periods of traffic, with the random labels that each should have. A period that is under way gets its share so far.
{% set length = setting('judge_label_period_days') | int %}
{% set target = setting('judge_label_target') | int %}

with days as (
    select
        sources.experiment_id,
        days.day,
        min(days.day) over (partition by sources.experiment_id) as first_day,
        max(days.day) over (partition by sources.experiment_id) as last_day
    from {{ ref('int_judge__daily_means') }} as days
    inner join {{ ref('int_judge__sources') }} as sources on days.source_id = sources.source_id
),

periods as (
    select distinct
        experiment_id,
        first_day + cast(floor(({{ day_number('day') }} - {{ day_number('first_day') }}) / {{ length }}) * {{ length }} as int) as period,
        first_day,
        last_day
    from days
    where last_day >= first_day + {{ length }}
)

select
    experiment_id,
    period,
    period + {{ length - 1 }} as ends_on,
    ceil({{ target }} * least(1, ({{ day_number('last_day') }} - {{ day_number('period') }} + 1) / {{ length }}) - 1e-9) as target
from periods
