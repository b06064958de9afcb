-- Ids and families are worked out once per comparison, not once per call.
{{ config(meta={'empty_without': ['int_judge__stored_calls']}) }}

with comparisons as (
    select
        {{ (['comparison_key'] + comparison_keys()) | join(', ') }},
        max(status in ('used', 'judge_error')) as has_pairs,
        max(planned_pairs) as planned_pairs,
        {{ model_family('judge_model_id') }} as judge_family,
        {{ model_family('model_a') }} as family_a,
        {{ model_family('model_b') }} as family_b
    from {{ ref('int_judge__stored_calls') }}
    group by {{ (['comparison_key'] + comparison_keys()) | join(', ') }}
)

select
    *,
    {{ comparison_id('comparisons') }} as comparison_id,
    {{ stable_id(contract_keys()) }} as contract_id,
    {{ is_same_family('judge_family', 'family_a') }} or {{ is_same_family('judge_family', 'family_b') }} as is_same_family,
    {{ own_family_side('judge_family', 'family_a', 'family_b') }} as own_side
from comparisons
