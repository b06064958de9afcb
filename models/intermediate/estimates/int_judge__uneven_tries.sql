-- The items on which two models did not have the same effort. Five trials of everything against one of everything is fair.
{{ config(meta={'empty_without': ['int_judge__item_contrasts']}) }}
{% set items = ref('int_judge__item_contrasts') %}
{% set sides = ['candidate', 'incumbent'] %}

with claims as (
    select
        claim_id as tried_id,
        max(greatest(candidate_tries, incumbent_tries)) > 1
        and max((candidate_trials + 1e-6) / (incumbent_trials + 1e-6))
        > 1.001e0 * min((candidate_trials + 1e-6) / (incumbent_trials + 1e-6)) as is_uneven,
        -- A run that was resumed has scored some of its items again.
        count(candidate_last_score) between 1 and 0.9e0 * count(*) or count(incumbent_last_score) between 1 and 0.9e0 * count(*)
            as looks_resumed
    from {{ items }}
    group by claim_id
),

counted as (
    select
        *,
        count(*) over (partition by claim_id, candidate_tries) as candidate_alike,
        count(*) over (partition by claim_id, incumbent_tries) as incumbent_alike
    from {{ items }} as items
    inner join claims on items.claim_id = claims.tried_id
    where is_uneven or looks_resumed
),

-- An item is due as many tries as most of its model's items had.
due as (
    select
        *,
        greatest(candidate_tries, first_value(candidate_tries) over (
            partition by claim_id order by candidate_alike desc, candidate_tries desc
        )) as candidate_due,
        greatest(incumbent_tries, first_value(incumbent_tries) over (
            partition by claim_id order by incumbent_alike desc, incumbent_tries desc
        )) as incumbent_due
    from counted
)

select
    {{ qualified('due', ['claim_id', 'case_id', 'prompt_id', 'weight']) }},
    scenario,
    round(case scenario
        when 'lost_trials'
            then
                coalesce(candidate_score, 0) * candidate_trials / candidate_due
                - coalesce(incumbent_score, 0) * incumbent_trials / incumbent_due
        when 'first_tries' then coalesce(candidate_first_score, candidate_score) - coalesce(incumbent_first_score, incumbent_score)
        else coalesce(candidate_last_score, candidate_score) - coalesce(incumbent_last_score, incumbent_score)
    end, 12) as gain
from due
cross join (values ('lost_trials'), ('first_tries'), ('last_tries')) as scenarios (scenario)
where
    case scenario
        when 'lost_trials' then is_uneven and (candidate_trials < candidate_due or incumbent_trials < incumbent_due)
        when 'first_tries' then is_uneven and greatest(candidate_trials, incumbent_trials) > 1
        else looks_resumed and coalesce(candidate_last_score, incumbent_last_score) is not null
    end
