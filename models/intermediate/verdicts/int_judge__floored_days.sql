-- The cases that the floor settled without a call. Where a judge scored only a share of a day's other cases, it gets that share of these.
{{ config(meta={'empty_without': ['int_judge__listed_days']}) }}
{% set subject = matchup_keys() + ['task'] %}

with listed as (
    select * from {{ ref('int_judge__listed_days') }}
    where day is not null
),

judged as (
    select * from {{ ref('int_judge__judged_days') }}
),

days as (
    select
        {{ subject | join(', ') }},
        day,
        count(*) - count(floor_score) as due
    from listed
    group by {{ subject | join(', ') }}, day
    having count(floor_score) > 0
),

work as (
    select
        source_id,
        day,
        count(*) filter (where not is_floored) as scored
    from judged
    group by source_id, day
),

-- A day on which every case broke a rule goes to the judge that worked last.
shares as (
    select
        days.*,
        sources.source_id,
        if(days.due = 0, 1e0, least(1e0, work.scored / days.due)) as share
    from days
    inner join {{ ref('int_judge__sources') }} as sources on {{ same_keys('days', 'sources', subject) }}
    inner join work on sources.source_id = work.source_id and (days.day = work.day or (days.due = 0 and days.day > work.day))
    qualify work.day = max(work.day) over (partition by {{ qualified('days', subject + ['day']) }})
)

select
    shares.source_id,
    {{ qualified('listed', ['case_id', 'prompt_id', 'segment']) }},
    listed.occurred_at as happened_at,
    listed.day,
    listed.floor_score as score,
    true as is_floored,
    case listed.task when 'pointwise' then false end as has_passed
from listed
inner join shares on {{ same_keys('listed', 'shares', subject + ['day']) }}
left join judged on shares.source_id = judged.source_id and listed.case_id = judged.case_id and listed.day = judged.day
where listed.floor_score is not null and judged.case_id is null
qualify
    row_number() over (partition by shares.source_id, listed.day order by {{ draw_of_pair('listed.experiment_id', 'listed.case_id') }})
    <= round(shares.share * count(*) over (partition by shares.source_id, listed.day) + 1e-9)
