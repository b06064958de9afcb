-- Each day on which a series got another judge: by its contract, or by the model that the server reported.
{{ config(meta={'empty_without': ['int_judge__bridges']}) }}

with labels as (
    select distinct
        contract_id,
        judge_model_id || ' (rubric ' || rubric_version || ', template ' || prompt_template_hash || ')' as label
    from {{ ref('int_judge__sources') }}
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
    inner join {{ ref('int_judge__watched_days') }} as days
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
    {{ qualified('bridges', ['series_id', 'contract_id', 'is_bridged', 'anchors']) }},
    bridges.first_day as day,
    false as is_behind_the_name,
    earlier.label as judge_before,
    later.label as judge_after
from {{ ref('int_judge__bridges') }} as bridges
inner join labels as earlier on bridges.previous_contract_id = earlier.contract_id
inner join labels as later on bridges.contract_id = later.contract_id

union all

select
    series_id,
    contract_id,
    false as is_bridged,
    0 as anchors,
    first_day as day,
    true as is_behind_the_name,
    previous_model_id as judge_before,
    served_model_id as judge_after
from successive
