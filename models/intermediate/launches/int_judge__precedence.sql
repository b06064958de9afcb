-- Which of the claims on the pairs of two models and a criterion is the answer: the one with the lowest `precedence`.
{{ config(meta={'empty_without': ['int_judge__claims']}) }}
{% set rivalry = 'partition by ' ~ rivalry_keys() | join(', ') %}

with covered as (
    select
        claims.*,
        kin.kin_side is not null as has_kin,
        scored_cases >= 0.95e0 * max(scored_cases) over ({{ rivalry }}) as is_covering,
        scored_cases >= {{ settled_pairs() }} as has_enough_pairs
    from {{ ref('int_judge__claims') }} as claims
    left join {{ ref('int_judge__judge_kin') }} as kin on claims.claim_id = kin.comparison_id
    where is_pairs
),

compared as (
    select
        *,
        -- A panel with a failing member gives way to a judge that passes, unless the roster names the panel.
        is_panel and is_covering and (
            is_on_roster or not fails_audit or not max(is_covering and is_current and not fails_audit) over ({{ rivalry }})
        ) as is_leading_panel,
        coalesce(
            has_enough_pairs
            and first_used_at < max(case when has_enough_pairs then first_used_at end) over ({{ rivalry }}, judge_model_id), false
        ) as has_later_contract
    from covered
),

ranks as (
    select
        claim_id,
        {{ rivalry_keys() | join(', ') }},
        -- 1. Who was chosen to decide: a panel, else the roster's first.
        rank() over ({{ rivalry }} order by is_leading_panel desc, is_panel asc, roster_place asc nulls last) as by_role,
        -- 2. The contract in use today.
        rank() over ({{ rivalry }} order by is_current desc, has_enough_pairs desc, has_later_contract asc) as by_currency,
        -- 3. The better evidence, from a judge of neither family if there is one.
        rank() over (
            {{ rivalry }} order by is_covering desc, fails_audit asc, has_kin asc, round(kappa, 9) desc nulls last, scored_cases desc
        ) as by_evidence,
        -- 4. Of the two ways round, the one with the baseline as A.
        rank() over ({{ rivalry }} order by {{ is_listed('model_a', 'judge_baseline_models') }} desc, swapped_cases asc) as by_side
    from compared
)

select
    claim_id,
    rank() over ({{ rivalry }} order by by_role, by_currency, by_evidence, by_side) as precedence
from ranks
