-- Ids and families are worked out once per comparison, not once per call.
{{ config(meta={'empty_without': ['int_judge__stored_calls']}) }}
{% set keys = (['comparison_key'] + comparison_keys()) | join(', ') %}

-- A comparison has several plans if prompts were added between its runs.
with plans as (
    select
        {{ keys }},
        planned_pairs,
        count(*) filter (where status in ('used', 'judge_error')) as calls,
        min(judged_at) filter (where status in ('used', 'judge_error')) as begun_at,
        max(judged_at) filter (where status in ('used', 'judge_error')) as ended_at
    from {{ ref('int_judge__stored_calls') }}
    group by {{ keys }}, planned_pairs
),

sized as (
    select
        *,
        coalesce(planned_pairs, calls / 2e0) as plan_size,
        sum(calls) over (partition by comparison_key order by begun_at nulls first, planned_pairs nulls first)
        / nullif(sum(calls) over (partition by comparison_key), 0) as share_by_its_end
    from plans
),

comparisons as (
    select
        {{ keys }},
        bool_or(calls > 0) as has_pairs,
        min(begun_at) as first_used_at,
        max(ended_at) as last_used_at,
        max(planned_pairs) as planned_pairs,
        -- An earlier plan reached its end if the comparison now has this many pairs. One that was too small to ship took no look.
        min(plan_size / nullif(share_by_its_end, 0)) filter (
            where calls > 0 and share_by_its_end < 1 and plan_size >= {{ number_setting('judge_min_pairs') }}
        ) as pairs_if_extended,
        {{ model_family('judge_model_id') }} as judge_family,
        {{ model_family('model_a') }} as family_a,
        {{ model_family('model_b') }} as family_b
    from sized
    group by {{ keys }}
)

select
    *,
    {{ comparison_id('comparisons') }} as comparison_id,
    {{ stable_id(contract_keys()) }} as contract_id,
    {{ is_same_family('judge_family', 'family_a') }} or {{ is_same_family('judge_family', 'family_b') }} as is_same_family,
    {{ own_family_side('judge_family', 'family_a', 'family_b') }} as own_side
from comparisons
