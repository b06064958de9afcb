-- Each verdict that a label can check: one for each order of a pair, else one for the pair or item.
{{ config(materialized='view', meta={'empty_without': ['int_judge__labeled_cases']}) }}

with points as (
    select
        cases.*,
        case orders.shown
            when 'AB' then cases.score_AB
            when 'BA' then cases.score_BA
            else case when coalesce(cases.score_AB, cases.score_BA) is null then cases.score end
        end as point
    from {{ ref('int_judge__labeled_cases') }} as cases
    cross join (values ('AB'), ('BA'), ('none')) as orders (shown)
    where cases.is_fair_check
)

select
    {{ (case_keys() + ['contract_id', 'prompt_id', 'human_verdict']) | join(', ') }},
    {{ verdict_of('point') }} as verdict,
    greatest(judged_at, labeled_at) as checked_at
from points
where point is not null
