-- One row per contract and item. Repeated scores are averaged.
{% set keys = ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion', 'item_id'] %}

select
    {{ keys | join(', ') }},
    coalesce({{ agreed('prompt_id') }}, item_id) as prompt_id,
    {% for attribute in item_attributes()[1:] %}
        {{ agreed(attribute) }} as {{ attribute }},
    {% endfor %}
    avg(score) as score,
    count(score) as used_calls,
    count(*) - count(score) as error_calls,
    max(judged_at) as judged_at
from {{ ref('int_judge__score_calls') }}
where status in ('used', 'judge_error')
group by {{ keys | join(', ') }}
