-- One row per contract and item. Repeated scores are averaged.
{% set keys = item_keys() + ['contract_id'] + contract_keys() %}

select
    {{ keys | join(', ') }},
    coalesce({{ agreed('prompt_id') }}, item_id) as prompt_id,
    {% for attribute in item_traits() %}
        {{ agreed(attribute) }} as {{ attribute }},
    {% endfor %}
    avg(score) as score,
    max(pass_mark) as pass_mark,
    max(failed_rules) as failed_rules,
    count(score) as used_calls,
    count(*) - count(score) as error_calls,
    max(judged_at) as judged_at
from {{ ref('int_judge__score_calls') }}
where status in ('used', 'judge_error')
group by {{ keys | join(', ') }}
