-- Each case of each claim, with the candidate's gain on it. From here on, no model asks which side that was.
-- The case keys are those of the pair as it was logged, or of the candidate's item.
{{ config(materialized='view') }}
{% set of_a_pair = matchup_keys() + ['pair_id', 'prompt_id', 'segment', 'is_tuned_on', 'scored_by', 'score_B'] %}
{% set of_a_pair = (of_a_pair + ['length_a', 'length_b', 'format_a', 'format_b']) | join(', ') %}
{% set of_items = ['candidate_score', 'incumbent_score', 'candidate_residual', 'incumbent_residual', 'pass_gain'] %}
{% set of_items = of_items + ['judge_gap', 'has_other_prompt', 'is_identical'] %}

with pairs as (
    select
        comparison_id as part_id,
        {{ of_a_pair }}
    from {{ ref('judge_pair_verdicts') }}
    union all
    select
        panel_id as part_id,
        {{ of_a_pair }}
    from {{ ref('int_judge__panel_pairs') }}
),

parts as (
    select distinct
        claim_id,
        part_id,
        is_swapped,
        has_candidate_as_b as is_b
    from {{ ref('int_judge__members') }}
),

faults as (
    select
        {{ case_keys() | join(', ') }},
        max(case side when 'A' then kind end) as of_a,
        max(case side when 'B' then kind end) as of_b
    from {{ ref('int_judge__suspects') }}
    group by {{ case_keys() | join(', ') }}
)

select
    parts.claim_id,
    parts.is_swapped,
    {{ pair_as_case('pairs') }},
    {{ qualified('pairs', ['prompt_id', 'segment', 'scored_by', 'is_tuned_on']) }},
    if(is_b, 2 * score_B - 1, 1 - 2 * score_B) as gain,
    case when scored_by = 'judge' then if(is_b, of_b, of_a) end as candidate_fault,
    case when scored_by = 'judge' then if(is_b, of_a, of_b) end as incumbent_fault,
    is_b as has_candidate_as_b,
    if(is_b, length_b, length_a) as candidate_length,
    if(is_b, length_a, length_b) as incumbent_length,
    if(is_b, format_b, format_a) as candidate_format,
    if(is_b, format_a, format_b) as incumbent_format,
    {{ nulls(of_items) }}
from pairs
inner join parts on pairs.part_id = parts.part_id
left join faults on {{ is_case_of_pair('faults', 'pairs') }}

union all

select
    matchups.claim_id,
    false as is_swapped,
    {{ item_as_case('b') }},
    least(a.prompt_id, b.prompt_id) as prompt_id,
    coalesce(a.segment, b.segment) as segment,
    case when b.floored_score - a.floored_score is not null then 'judge' end as scored_by,
    b.is_tuned_on,
    round(b.floored_score - a.floored_score, 12) as gain,
    b_faults.kind as candidate_fault,
    a_faults.kind as incumbent_fault,
    true as has_candidate_as_b,
    {{ nulls(['candidate_length', 'incumbent_length', 'candidate_format', 'incumbent_format']) }},
    b.floored_score as candidate_score,
    a.floored_score as incumbent_score,
    b.human_score - b.floored_score as candidate_residual,
    a.human_score - a.floored_score as incumbent_residual,
    cast({{ passes('b.floored_score', 'b.pass_mark') }} as int) - cast({{ passes('a.floored_score', 'a.pass_mark') }} as int) as pass_gain,
    cast(a.served_model_id < b.served_model_id as int) - cast(a.served_model_id > b.served_model_id as int) as judge_gap,
    a.prompt_text_id <> b.prompt_text_id as has_other_prompt,
    a.response_hash = b.response_hash as is_identical
from {{ ref('int_judge__score_matchups') }} as matchups
inner join {{ ref('int_judge__items') }} as a on {{ same_keys('matchups', 'a', scoring_keys()) }} and matchups.model_a = a.model
inner join {{ ref('int_judge__items') }} as b on {{ same_keys('a', 'b', scoring_keys() + ['item_id']) }} and matchups.model_b = b.model
left join {{ ref('int_judge__suspects') }} as a_faults on {{ is_case_of_item('a_faults', 'a') }}
left join {{ ref('int_judge__suspects') }} as b_faults on {{ is_case_of_item('b_faults', 'b') }}
