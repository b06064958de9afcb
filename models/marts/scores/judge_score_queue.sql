-- The roster's contracts are to score every item. Without a roster, they are those that have scored its experiment and criterion.
{{ config(meta={'empty_without': ['stg_judge__items']}) }}

with items as (
    select * from {{ ref('stg_judge__items') }}
    where status = 'used' and coalesce(failed_rules, '') = ''
),

{% if setting('judge_roster') %}
    roster as (
        {{ setting_rows('judge_roster', contract_keys()) }}
    ),
{% endif %}

contracts as (
    {% if setting('judge_roster') %}
        select distinct
            items.experiment_id,
            items.criterion,
            {{ qualified('roster', ['judge_model_id', 'rubric_version']) }},
            {{ roster_hash('roster', 'items.criterion') }} as prompt_template_hash
        from items
        cross join roster
    {% else %}
        select distinct {{ (['experiment_id', 'criterion'] + contract_keys()) | join(', ') }} from {{ ref('int_judge__contract_use') }}
        where task = 'pointwise'
    {% endif %}
),

due as (
    select
        {% for key in contract_keys() %}
            coalesce(contracts.{{ key }}, 'unknown') as {{ key }},
        {% endfor %}
        {{ qualified('items', item_keys()) }}
    from items
    left join contracts on {{ same_keys('items', 'contracts', ['experiment_id', 'criterion']) }}
),

queue as (
    select
        due.*,
        {{ stable_id(qualified('due', contract_keys()).split(', ')) }} as contract_id,
        'pointwise' as task,
        coalesce(scored.error_calls, 0) as attempts
    from due
    left join {{ ref('int_judge__items') }} as scored on {{ same_keys('due', 'scored', item_keys() + contract_keys()) }}
    where scored.score is null
),

assigned as (
    select distinct
        experiment_id,
        criterion,
        {{ stable_id(contract_keys()) }} as contract_id,
        'pointwise' as task
    from contracts
),

untried as (
    select
        {{ calibration_keys() | join(', ') }},
        model as model_a,
        '' as model_b,
        item_id as case_id,
        true as has_texts
    from queue
    where attempts = 0
),

spared as (
    {{ spared_cases('untried', 'assigned') }}
)

select
    {{ qualified('queue', ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion', 'item_id']) }},
    if(queue.attempts > 0, 'judge_error', 'never_judged') as reason,
    queue.attempts
from queue
left join spared on queue.contract_id = spared.contract_id and {{ is_case_of_item('spared', 'queue') }}
where queue.attempts < 3 and spared.case_id is null
