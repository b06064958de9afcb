-- Each day of a series, with its bridge. Days of one era are on one scale.
{{ config(meta={'empty_without': ['int_judge__watched_days']}) }}

with hidden_changes as (
    select
        series_id,
        day
    from {{ ref('int_judge__judge_changes') }}
    where is_behind_the_name
)

select
    days.*,
    {{ qualified('bridges', ['intercept', 'slope', 'bridge_variance', 'scale_contract_id']) }},
    bridges.scale_contract_id || cast(count(hidden_changes.day) over (partition by days.series_id order by days.day) as string) as era,
    days.points / days.cases as mean,
    greatest(0, days.squares / days.cases - power(days.points / days.cases, 2)) as variance
from {{ ref('int_judge__watched_days') }} as days
inner join {{ ref('int_judge__bridges') }} as bridges on {{ same_keys('days', 'bridges', ['series_id', 'contract_id']) }}
left join hidden_changes on {{ same_keys('days', 'hidden_changes', ['series_id', 'day']) }}
