-- Each day on which a series got another judge: by its contract, or by the model that the server reported.
{{ config(meta={'empty_without': ['int_judge__bridges']}) }}

with labels as (
    select distinct
        contract_id,
        judge_model_id || coalesce(' (' || nullif(concat_ws(
            ', ', 'rubric ' || nullif(rubric_version, 'unknown'), 'prompt ' || nullif(prompt_template_hash, 'unknown')
        ), '') || ')', '') as label
    from {{ ref('int_judge__sources') }}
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
    day,
    true as is_behind_the_name,
    previous_model_id as judge_before,
    served_model_id as judge_after
from {{ ref('int_judge__series_days') }}
where previous_model_id is not null
