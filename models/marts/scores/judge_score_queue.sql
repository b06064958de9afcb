-- The roster's contracts are to score every item, or in a cascade, what the stage before passes on.
-- Without a roster, the contracts are those that have scored the item's experiment and criterion.
{{ config(meta={'empty_without': ['stg_judge__items']}) }}

with reported as (
    select distinct {{ item_keys() | join(', ') }} from {{ ref('int_judge__score_calls') }}
    where status = 'floor'
),

items as (
    select listed.*
    from {{ ref('stg_judge__items') }} as listed
    left join reported on {{ same_keys('listed', 'reported', item_keys()) }}
    where listed.status = 'used' and coalesce(listed.failed_rules, '') = '' and reported.item_id is null
),

contracts as (
    select
        {{ (question_keys() + contract_keys() + ['place', 'kind', 'is_stage']) | join(', ') }},
        if(is_stage, cascade_id, contract_id) as contract_id
    from {{ ref('int_judge__roster') }}
    where task = 'pointwise'

    union distinct

    select
        {{ (question_keys() + contract_keys()) | join(', ') }},
        1 as place,
        'chat' as kind,
        false as is_stage,
        contract_id
    from {{ ref('int_judge__contract_use') }} as uses
    where
        task = 'pointwise' and not {{ flag_setting('judge_roster') }}
        and not exists (
            select 1 from {{ ref('int_judge__roster') }} as roster
            where {{ same_keys('uses', 'roster', question_keys()) }}
        )
),

due as (
    select
        {% for key in contract_keys() %}
            coalesce(contracts.{{ key }}, 'unknown') as {{ key }},
        {% endfor %}
        {{ qualified('items', item_keys()) }},
        contracts.contract_id,
        'pointwise' as task,
        steps.passes_on is true as was_passed_on,
        coalesce(if(contracts.is_stage, if(steps.passes_on, 0, steps.error_calls), scored.error_calls), 0) as attempts
    from items
    left join contracts on {{ same_keys('items', 'contracts', ['experiment_id', 'criterion']) }}
    left join {{ ref('int_judge__items') }} as scored
        on {{ same_keys('items', 'scored', item_keys()) }} and contracts.contract_id = scored.contract_id
    left join {{ ref('int_judge__score_steps') }} as steps on steps.has_last_word and {{ same_keys('items', 'steps', item_keys()) }}
    where
        scored.score is null and (items.has_evidence or contracts.kind is distinct from 'nli')
        and coalesce(contracts.place >= steps.place + if(steps.passes_on, 1, 0), true)
    qualify contracts.is_stage is not true or row_number() over (
        partition by {{ qualified('items', item_keys()) }} order by contracts.place
    ) = 1
),

assigned as (
    select distinct {{ calibration_keys() | join(', ') }} from contracts
),

untried as (
    select
        {{ calibration_keys() | join(', ') }},
        model as model_a,
        '' as model_b,
        item_id as case_id,
        true as has_texts
    from due
    where attempts = 0 and not was_passed_on
),

spared as (
    {{ spared_cases('untried', 'assigned') }}
)

select
    due.experiment_id,
    {{ stable_id(qualified('due', contract_keys()).split(', ')) }} as contract_id,
    {{ qualified('due', contract_keys() + ['model', 'criterion', 'item_id']) }},
    case when due.attempts > 0 then 'judge_error' when due.was_passed_on then 'ambiguous' else 'never_judged' end as reason,
    due.attempts
from due
left join spared on due.contract_id = spared.contract_id and {{ is_case_of_item('spared', 'due') }}
where due.attempts < 3 and spared.case_id is null
