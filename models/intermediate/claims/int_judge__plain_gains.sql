-- Every claim, with its cases counted and its gain as they were judged.
{% set keys = (['claim_id', 'contract_id'] + comparison_keys()) | join(', ') %}

with claims as (
    select distinct
        {{ keys }},
        'pairwise' as task,
        is_candidate_b,
        true as is_oriented,
        2 * {{ number_setting('judge_equivalence_margin') }} as margin,
        false as is_part
    from {{ ref('int_judge__members') }}
    union all
    select
        {{ keys }},
        'pointwise' as task,
        true as is_candidate_b,
        is_oriented,
        margin,
        is_part
    from {{ ref('int_judge__score_matchups') }}
),

counts as (
    select
        claim_id as counted_id,
        count(*) as total_cases,
        count(gain) as scored,
        count(*) filter (where gain > 0) as won_cases,
        count(*) filter (where gain < 0) as lost_cases,
        count(*) filter (where scored_by = 'judge') as judged_cases,
        count(*) filter (where scored_by = 'judge' and gain = 0) as ties,
        count(gain) filter (where is_swapped) as swapped_cases,
        count(*) filter (where scored_by = 'floor' and gain < 1) as candidate_floors,
        count(*) filter (where scored_by = 'floor' and gain > -1) as incumbent_floors,
        count(coalesce(candidate_fault, incumbent_fault)) as suspect_cases,
        avg(gain) filter (where scored_by = 'judge') as judged_gain,
        var_samp(gain) filter (where scored_by = 'judge') as judged_variance,
        {{ days_between('min(judged_at)', 'max(judged_at)') }} as judged_days,
        {{ days_between('min(occurred_at)', 'max(occurred_at)') }} as occurred_days
    from {{ ref('int_judge__contrasts') }}
    group by claim_id
),

estimates as (
    {{ gain_estimates(ref('int_judge__contrasts'), ['claim_id'], 'weight') }}
)

select
    claims.*,
    counts.*,
    claims.task = 'pairwise' as is_pairs,
    claims.contract_id = 'ensemble' as is_panel,
    if(claims.is_candidate_b, claims.model_b, claims.model_a) as candidate_model,
    if(claims.is_candidate_b, claims.model_a, claims.model_b) as incumbent_model,
    {{ launch_id('if(is_candidate_b, model_a, model_b)', 'if(is_candidate_b, model_b, model_a)') }} as launch_id,
    coalesce(counts.scored, 0) as scored_cases,
    counts.scored - counts.judged_cases as floor_cases,
    counts.judged_cases - counts.suspect_cases as sound_cases,
    {{ qualified('estimates', ['prompts', 'effective_prompts', 'effective_cases', 'gain_sd']) }},
    {{ estimate_columns('estimates', 'gain', 'plain_gain') }},
    estimates.gain_z as plain_z
from claims
left join counts on claims.claim_id = counts.counted_id
left join estimates on claims.claim_id = estimates.claim_id
