{{ config(meta={'empty_without': ['int_judge__item_contrasts']}) }}

with changes as (
    select
        {{ qualified('claims', ['launch_id'] + launch_keys() + ['criterion', 'contract_id']) }},
        items.case_id as item_id,
        items.item_name,
        case
            when pass_gain = -1 then 'broke'
            when pass_gain = 1 then 'fixed'
            when pass_gain <> 0 and abs(pass_gain) <= 0.5e0 then 'flaky'
            else if(coalesce(nullif(pass_gain, 0), items.gain) < 0, 'fell', 'rose')
        end as change,
        {{ qualified('items', ['incumbent_score', 'candidate_score', 'incumbent_pass_rate', 'candidate_pass_rate']) }}
    from {{ ref('int_judge__item_contrasts') }} as items
    inner join {{ ref('int_judge__claims') }} as claims on items.claim_id = claims.claim_id
    where claims.is_standing and (pass_gain <> 0 or abs(items.gain) > items.margin + 1e-9)
)

select
    *,
    cast(row_number() over (
        partition by launch_id
        order by
            case change when 'broke' then 1 when 'fixed' then 2 when 'fell' then 3 when 'rose' then 4 else 5 end asc,
            round(abs(candidate_score - incumbent_score), 9) desc, item_id asc, criterion asc, contract_id asc
    ) as bigint) as change_rank
from changes
