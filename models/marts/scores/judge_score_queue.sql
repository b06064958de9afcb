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
            {{ qualified('roster', contract_keys()) }}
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
        coalesce(scored.error_calls, 0) as attempts
    from due
    left join {{ ref('int_judge__items') }} as scored on {{ same_keys('due', 'scored', item_keys() + contract_keys()) }}
    where scored.score is null
)

select
    experiment_id,
    {{ stable_id(contract_keys()) }} as contract_id,
    {{ contract_keys() | join(', ') }},
    model,
    criterion,
    item_id,
    if(attempts > 0, 'judge_error', 'never_judged') as reason,
    attempts
from queue
where attempts < 3
