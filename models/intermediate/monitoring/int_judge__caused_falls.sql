-- Each fall with its cause. Falls of segments, of people's scores and of the unbridged score give way to that of the whole.
{{ config(meta={'empty_without': ['int_judge__falls']}) }}
{% set fall = line_keys() + ['opened_on'] %}

with falls as (
    select
        *,
        greatest(margin, (mean_before - mean_after) / 2) as half
    from {{ ref('int_judge__falls') }}
),

sides as (
    select
        {{ qualified('falls', fall + ['half']) }},
        days.segment_by as mix_by,
        {% for side, condition in [('before', 'days.day <= falls.earlier_last_day'), ('after', 'days.day >= falls.first_day')] %}
            sum(days.cases * days.mean) filter (where {{ condition }}) / sum(days.cases) filter (where {{ condition }}) as {{ side }}_mean,
            sum(days.cases) filter (where {{ condition }}) as {{ side }}_cases,
        {% endfor %}
        days.segment as part
    from falls
    inner join {{ ref('int_judge__segment_days') }} as days
        on {{ same_keys('falls', 'days', ['series_id', 'era']) }} and days.day between falls.earlier_first_day and falls.opened_on
    where falls.measure = 'score'
    group by {{ qualified('falls', fall + ['half']) }}, days.segment_by, days.segment
),

mixes as (
    select
        {{ fall | join(', ') }},
        mix_by
    from sides
    group by {{ fall | join(', ') }}, half, mix_by
    having
        count(*) > 1 and 2 * sum(before_cases) filter (where after_mean is not null) > sum(before_cases)
        and sum(before_cases * (before_mean - after_mean)) / sum(before_cases) filter (where after_mean is not null) < half
        -- More cases without a segment are no new kind of traffic.
        and coalesce(sum(after_cases) filter (where part = ''), 0) / sum(after_cases)
        < coalesce(sum(before_cases) filter (where part = ''), 0) / sum(before_cases) + 0.02e0
    qualify row_number() over (partition by {{ fall | join(', ') }} order by mix_by) = 1
),

crossings as (
    select
        {{ qualified('falls', fall) }},
        min(changes.is_bridged) as is_bridged,
        max(bridged.mean_before - bridged.mean_after) as bridged_fall
    from falls
    inner join {{ ref('int_judge__judge_changes') }} as changes
        on falls.series_id = changes.series_id and falls.earlier_last_day < changes.day and falls.opened_on >= changes.day
    left join {{ ref('int_judge__day_tests') }} as bridged
        on {{ same_keys('falls', 'bridged', ['series_id', 'span']) }} and falls.opened_on = bridged.day and bridged.measure = 'score'
    where falls.measure = 'unbridged'
    group by {{ qualified('falls', fall) }}
),

caused as (
    select
        falls.*,
        mixes.mix_by,
        case
            when falls.measure not in ('score', 'unbridged', 'segment', 'people') then null
            when not crossings.is_bridged then 'unknown'
            when crossings.bridged_fall < falls.half then 'judge'
            when mixes.mix_by is not null then 'traffic'
            else 'model'
        end as cause
    from falls
    left join mixes on {{ same_keys('falls', 'mixes', fall) }}
    left join crossings on {{ same_keys('falls', 'crossings', fall) }}
),

-- A fall of the whole that was there first, or that the unbridged score only repeats.
covered as (
    select
        {{ qualified('parts', fall) }},
        whole.opened_on as whole_opened_on
    from caused as parts
    inner join caused as whole on parts.series_id = whole.series_id and whole.measure = 'score'
    where
        parts.measure in ('unbridged', 'people', 'segment') and (parts.measure <> 'segment' or whole.cause = 'model')
        and whole.opened_on <= parts.opened_on + if(parts.measure = 'unbridged', 7, 0) and parts.first_day <= whole.opened_on + 14
        and (whole.closed_on is null or whole.closed_on >= coalesce(parts.closed_on, parts.opened_on + 7) - 7)
),

named as (
    select distinct
        series_id,
        whole_opened_on,
        segment_by || ' ' || segment as name
    from covered
    where measure = 'segment'
),

fallen_segments as (
    select
        series_id,
        whole_opened_on,
        {{ joined('name', ', ', 'name') }} as fallen_segments
    from named
    group by series_id, whole_opened_on
)

select
    caused.*,
    fallen_segments.fallen_segments
from caused
left join fallen_segments
    on caused.measure = 'score' and caused.series_id = fallen_segments.series_id and caused.opened_on = fallen_segments.whole_opened_on
left join covered on {{ same_keys('covered', 'caused', fall) }}
where covered.series_id is null
