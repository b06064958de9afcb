-- The series of each source. A model that took another's place carries on its series, as that is when quality most often falls.
{{ config(meta={'empty_without': ['int_judge__call_days']}) }}
{% set group = question_keys() + ['incumbent_model'] %}
{% set line = 'partition by ' ~ group | join(', ') ~ ' order by first_day nulls last, model' %}

with spans as (
    select
        source_id,
        min(day) as first_day,
        max(day) as last_day,
        min(first_used_at) as first_used_at
    from {{ ref('int_judge__call_days') }}
    group by source_id
),

sources as (
    select
        sources.*,
        {{ qualified('spans', ['first_day', 'last_day', 'first_used_at']) }},
        task = 'pointwise' or {{ is_candidate_b() }} as is_candidate_b,
        if(task = 'pairwise' and {{ is_candidate_b() }}, model_b, model_a) as model,
        if(task = 'pairwise' and {{ is_candidate_b() }}, model_a, model_b) as incumbent_model
    from {{ ref('int_judge__sources') }} as sources
    inner join spans on sources.source_id = spans.source_id
),

models as (
    select
        {{ group | join(', ') }},
        model,
        min(first_day) as first_day,
        max(last_day) as last_day
    from sources
    group by {{ group | join(', ') }}, model
),

-- It started a week or more after the one before, which then stopped within a week.
marked as (
    select
        *,
        coalesce(
            first_day >= lag(first_day) over ({{ line }}) + 7 and lag(last_day) over ({{ line }}) <= first_day + 7
            and lag(last_day) over ({{ line }}) < last_day, false
        ) as carries_on
    from models
),

numbered as (
    select
        *,
        sum(if(carries_on, 0, 1)) over ({{ line }}) as line_number
    from marked
),

lines as (
    select
        *,
        max(case when not carries_on then model end) over (partition by {{ group | join(', ') }}, line_number) as first_model
    from numbered
)

select
    {{ stable_id(qualified('lines', group + ['first_model']).split(', ')) }} as series_id,
    sources.*,
    min(coalesce(sources.first_used_at, cast(sources.first_day as timestamp))) over (
        partition by {{ qualified('sources', calibration_keys()) }}
    ) as started_at
from sources
inner join lines on {{ same_keys('sources', 'lines', group + ['model']) }}
