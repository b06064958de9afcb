-- The candidate's rate on the latest fifth of the pairs or the latest twentieth, whichever is surer of a loss. Each is at least 50.
{{ config(meta={'empty_without': ['int_judge__leads']}) }}

with days as (
    select
        source_id as comparison_id,
        day,
        sum(day_count) over (partition by source_id) as size,
        sum(day_count) over (partition by source_id order by day desc) - day_count as later
    from {{ ref('int_judge__daily_means') }}
),

-- Earlier days cannot reach the latest fifth, and so are never sorted.
spans as (
    select
        comparison_id,
        min(day) as first_day,
        max(size) as size
    from days
    where later < greatest(50, size / 5)
    group by comparison_id
),

ranked as (
    select
        members.decision_id,
        rounds.prompt_id,
        spans.size,
        {{ for_candidate('leads.is_candidate_b <> members.is_swapped', 'rounds.score') }} as score,
        rank() over (partition by members.comparison_id, members.decision_id order by rounds.happened_at desc) as recency
    from {{ ref('int_judge__leads') }} as leads
    inner join {{ ref('int_judge__decision_members') }} as members on leads.decision_id = members.decision_id
    inner join spans on members.comparison_id = spans.comparison_id
    inner join {{ ref('int_judge__case_days') }} as rounds on spans.comparison_id = rounds.source_id
    where rounds.day >= spans.first_day
),

rates as (
    {{ mean_intervals('ranked', {
        'fifth': 'case when recency <= greatest(50, size / 5) then score end',
        'twentieth': 'case when recency <= greatest(50, size / 20) then score end',
    }, 'decision_id', 'prompt_id') }}
)

select
    {% for part in ['', '_low', '_high', '_count'] %}
        if(twentieth_high < least(0.5e0, fifth_high), twentieth{{ part }}, fifth{{ part }}) as rate{{ part }},
    {% endfor %}
    decision_id
from rates
where fifth_count >= 50
