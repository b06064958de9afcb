-- Ids are worked out once per comparison, not once per call.
with comparisons as (
    select distinct {{ comparison_keys() | join(', ') }}
    from {{ ref('int_judge__classified_calls') }}
)

select
    *,
    {{ stable_id(comparison_keys()) }} as comparison_id,
    {{ stable_id(contract_keys()) }} as contract_id
from comparisons
