-- The gain of each claim on pairs at equal lengths, and with style balanced. A claim that is simply one comparison has that one's fits.
{{ config(meta={'empty_without': ['int_judge__members']}) }}

with claims as (
    select * from {{ ref('int_judge__plain_gains') }}
    where claim_id in (select members.claim_id from {{ ref('int_judge__members') }} as members)
),

reused as (
    select
        fits.*,
        claims.is_candidate_b
    from claims
    inner join {{ ref('int_judge__style_fits') }} as fits on claims.claim_id = fits.comparison_id
    where
        claims.swapped_cases + claims.floor_cases + claims.suspect_cases = 0
        and coalesce(fits.pairs_with_lengths, 0) in (0, claims.scored_cases)
),

refitted as (
    select claim_id from claims
    where claim_id not in (select reused.comparison_id from reused)
),

-- Suspect pairs are left out, so that a refusal is never excused as short.
pairs as (
    select
        pairs.claim_id as comparison_id,
        prompt_id,
        (1 + gain) / 2 as score_B,
        incumbent_length as length_a,
        candidate_length as length_b,
        incumbent_format as format_a,
        candidate_format as format_b
    from {{ ref('int_judge__contrasts') }} as pairs
    inner join refitted on pairs.claim_id = refitted.claim_id
    where task = 'pairwise' and scored_by = 'judge' and coalesce(candidate_fault, incumbent_fault) is null
),

-- Beside pairs that have lengths, one without must not pass for a pair of equal lengths.
comparable as (
    select * from pairs
    qualify length_a + length_b > 0 or avg(if(length_a + length_b > 0, 1, 0)) over (partition by comparison_id) < 0.1e0
),

refits as (
    {{ style_figures('pairs', 'comparable', 'score_B', 'comparison_id', 'prompt_id') }}
),

fits as (
    select * from reused
    union all
    select
        *,
        true as is_candidate_b
    from refits
)

select
    comparison_id as styled_id,
    {{ qualified('fits', ['pairs_with_lengths', 'matched_pairs', 'length_control_status', 'pairs_with_formats']) }},
    if(is_candidate_b, mean_length_gap, -mean_length_gap) as mean_length_gap,
    if(is_candidate_b, mean_format_gap, -mean_format_gap) as mean_format_gap,
    {{ as_gain('length_controlled_winrate_B', 'controlled_gain', 'is_candidate_b') }},
    {{ as_gain('style_balanced_winrate_B', 'balanced', 'is_candidate_b') }}
from fits
