-- Each judge model that tried half of the pairs and scored any, under its current contract, where two or more judged the same two models.
-- The stages of a cascade are a panel of their own, however few pairs reach the later ones.
{{ config(meta={'empty_without': ['int_judge__standings']}) }}
{% set matchup = 'partition by ' ~ matchup_keys() | join(', ') %}

with eligible as (
    select * from {{ ref('int_judge__standings') }}
    qualify is_current and scored_pairs > 0 and if(
        sum(if(is_stage and scored_pairs > 0, 1, 0)) over ({{ matchup }}) > 1, is_stage,
        2 * total_pairs >= max(total_pairs) over ({{ matchup }})
    )
),

latest as (
    select
        {{ (matchup_keys() + ['comparison_id', 'contract_id', 'judge_model_id', 'cost_usd', 'is_stage', 'total_pairs']) | join(', ') }},
        {{ qualified('eligible', ['naive_winrate_B_a_first', 'naive_winrate_B_b_first', 'used_calls', 'error_calls']) }},
        {{ model_family('judge_model_id') }} as judge_family
    from eligible
    qualify row_number() over (
        {{ matchup }}, judge_model_id
        order by
            roster_place asc nulls last, has_enough_pairs desc, first_used_at desc nulls last,
            rubric_version desc, prompt_template_hash desc
    ) = 1
)

select
    *,
    {{ panel_id('latest') }} as panel_id,
    {{ judge_weight('judge_model_id') }} as weight,
    count(*) over ({{ matchup }}) as judge_count,
    min(is_stage) over ({{ matchup }}) as is_cascade,
    2 * min(total_pairs) over ({{ matchup }}) >= max(total_pairs) over ({{ matchup }}) as do_all_vote
from latest
qualify count(*) over ({{ matchup }}) > 1
