-- Each day of a series, with its bridge. Days of one era are on one scale. A new model behind the judge's name starts another.
{{ config(meta={'empty_without': ['int_judge__cells']}) }}

with days as (
    select
        {% for total in ['cases', 'size', 'points', 'squares', 'passed', 'floored'] %}
            sum({{ total }}) as {{ total }},
        {% endfor %}
        series_id,
        day,
        contract_id,
        model
    from {{ ref('int_judge__cells') }}
    where segment_by = 'segment'
    group by series_id, day, contract_id, model
),

served as (
    select
        sources.series_id,
        sources.contract_id,
        calls.served_model_id,
        min(calls.day) as first_day,
        max(calls.day) as last_day
    from {{ ref('int_judge__call_days') }} as calls
    inner join {{ ref('int_judge__series_sources') }} as sources on calls.source_id = sources.source_id
    inner join days
        on {{ same_keys('sources', 'days', ['series_id', 'contract_id']) }} and calls.day = days.day
    where calls.served_model_id is not null
    group by sources.series_id, sources.contract_id, calls.served_model_id
),

{% set line = 'partition by series_id, contract_id order by first_day, served_model_id' %}
successive as (
    select
        *,
        lag(served_model_id) over ({{ line }}) as previous_model_id
    from served
    -- Servers that take turns are no change.
    qualify
        first_day > lag(first_day) over ({{ line }})
        and max(last_day) over ({{ line }} rows between unbounded preceding and 1 preceding) <= least(first_day + 2, last_day)
)

select
    days.*,
    {{ qualified('bridges', ['intercept', 'slope', 'bridge_variance', 'scale_contract_id']) }},
    {{ qualified('successive', ['previous_model_id', 'served_model_id']) }},
    bridges.scale_contract_id || cast(count(successive.first_day) over (partition by days.series_id order by days.day) as string) as era,
    days.points / days.cases as mean,
    greatest(0, days.squares / days.cases - power(days.points / days.cases, 2)) as variance
from days
inner join {{ ref('int_judge__bridges') }} as bridges on {{ same_keys('days', 'bridges', ['series_id', 'contract_id']) }}
left join successive on days.series_id = successive.series_id and days.day = successive.first_day
