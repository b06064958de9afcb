-- The few pairs whose calls must be read side by side: their rows differ in an attribute, or
-- one order has several calls with ids. Finding them by hash spares a sort of the whole log.
select pair_hash
from {{ ref('int_judge__classified_calls') }}
group by pair_hash
having
    min({{ row_hash(pair_attributes()) }}) <> max({{ row_hash(pair_attributes()) }})
    or count(judgment_id) > 2
    or (count(judgment_id) = 2 and count(*) > 2)
    or (count(judgment_id) = 2 and sum(case presentation_order when 'AB' then 1 when 'BA' then 2 else 0 end) <> 3)
