-- The pairs that a failed or missing call leaves in doubt, with what their sound calls give each side. Each order is worth half.
{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}

with flagged as (
    select distinct
        comparison_key,
        pair_id
    from {{ ref('int_judge__calls') }}
    where fault = 'verdict_and_error'
),

sound_calls as (
    select
        comparisons.comparison_id,
        calls.pair_id,
        {% for shown in ['AB', 'BA'] %}
            avg(case when calls.fault is null and calls.presentation_order = '{{ shown }}' then {{ score_of_side('calls.winner') }} end)
                as score_{{ shown }},
        {% endfor %}
        max(calls.position_randomized and calls.status = 'used' and calls.fault is null) as needs_no_other
    from {{ ref('int_judge__calls') }} as calls
    inner join flagged on {{ same_keys('calls', 'flagged', ['comparison_key', 'pair_id']) }}
    inner join {{ ref('int_judge__comparisons') }} as comparisons on calls.comparison_key = comparisons.comparison_key
    group by comparisons.comparison_id, calls.pair_id
),

pairs as (
    select
        comparison_id,
        pair_id,
        coalesce(1 - {{ first_slot_score('verdict_AB') }}, {{ first_slot_score('verdict_BA') }}) as score_B,
        false as is_flagged
    from {{ ref('judge_pair_verdicts') }}
    where score_B is null

    union all

    select
        comparison_id,
        pair_id,
        coalesce(score_AB, score_BA) as score_B,
        true as is_flagged
    from sound_calls
    where score_AB + score_BA is null and not needs_no_other
)

select
    comparison_id,
    pair_id,
    min(coalesce(score_B / 2, 0)) as points_B,
    min(coalesce((1 - score_B) / 2, 0)) as points_A,
    max(is_flagged) as is_flagged
from pairs
group by comparison_id, pair_id
