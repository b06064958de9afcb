-- Each case of each claim, with the candidate's gain on it. From here on, no model asks which side that was.
-- The case keys are those of the pair as it was logged, or of the candidate's item.
{{ config(materialized='view') }}
{% set of_a_pair = matchup_keys() + ['pair_id', 'prompt_id', 'segment', 'is_tuned_on', 'scored_by', 'score_B', 'judged_at'] %}
{% set of_a_pair = (of_a_pair + ['occurred_at', 'length_a', 'length_b', 'format_a', 'format_b']) | join(', ') %}

with pairs as (
    select
        comparison_id as part_id,
        {{ of_a_pair }}
    from {{ in_view(ref('judge_pair_verdicts')) }}
    union all
    select
        panel_id as part_id,
        {{ of_a_pair }}
    from {{ in_view(ref('int_judge__panel_pairs')) }}
),

parts as (
    select distinct
        claim_id,
        part_id,
        is_swapped,
        has_candidate_as_b as is_b
    from {{ in_view(ref('int_judge__members')) }}
),

faults as (
    select
        {{ case_keys() | join(', ') }},
        max(case side when 'A' then kind end) as of_a,
        max(case side when 'B' then kind end) as of_b
    from {{ in_view(ref('int_judge__suspects')) }}
    group by {{ case_keys() | join(', ') }}
)

select
    parts.claim_id,
    parts.is_swapped,
    {{ pair_as_case('pairs') }},
    {{ qualified('pairs', ['prompt_id', 'segment', 'scored_by', 'is_tuned_on', 'judged_at', 'occurred_at']) }},
    if(is_b, 2 * score_B - 1, 1 - 2 * score_B) as gain,
    1e0 as weight,
    case when scored_by = 'judge' then if(is_b, of_b, of_a) end as candidate_fault,
    case when scored_by = 'judge' then if(is_b, of_a, of_b) end as incumbent_fault,
    is_b as has_candidate_as_b,
    null as incumbent_item_model,
    null as has_other_evidence,
    if(is_b, length_b, length_a) as candidate_length,
    if(is_b, length_a, length_b) as incumbent_length,
    if(is_b, format_b, format_a) as candidate_format,
    if(is_b, format_a, format_b) as incumbent_format
from pairs
inner join parts on pairs.part_id = parts.part_id
left join faults on {{ is_case_of_pair('faults', 'pairs') }}

union all

select
    claim_id,
    false as is_swapped,
    {{ qualified('items', case_keys() + ['prompt_id', 'segment']) }},
    case when gain is not null then 'judge' end as scored_by,
    {{ qualified('items', ['is_tuned_on', 'judged_at', 'occurred_at', 'gain', 'weight', 'candidate_fault', 'incumbent_fault']) }},
    true as has_candidate_as_b,
    incumbent_model as incumbent_item_model,
    has_other_evidence,
    {{ nulls(['candidate_length', 'incumbent_length', 'candidate_format', 'incumbent_format']) }}
from {{ in_view(ref('int_judge__item_contrasts')) }} as items
