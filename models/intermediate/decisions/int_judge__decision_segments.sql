-- The candidate's rate in each segment of a decision, if it has 10 pairs and is not the whole.
{{ config(meta={'empty_without': ['int_judge__decision_rates']}) }}

with decisions as (
    select * from {{ ref('int_judge__decision_rates') }}
),

-- A panel, or a comparison that was also logged the other way round, has no row in judge_segment_winrates.
pooled_pairs as (
    select pairs.*
    from {{ ref('int_judge__pool_pairs') }} as pairs
    inner join decisions on pairs.pool_id = decisions.pool_id
    where pairs.score_B is not null and (decisions.is_panel or decisions.pool_id <> decisions.comparison_id)
),

sliced as (
    select
        pool_id,
        'segment' as segment_by,
        coalesce(segment, 'unknown') as segment,
        prompt_id,
        score_B
    from pooled_pairs

    union all

    select
        pairs.pool_id,
        more.segment_by,
        more.segment,
        pairs.prompt_id,
        pairs.score_B
    from pooled_pairs as pairs
    inner join {{ ref('int_judge__case_segments') }} as more on {{ is_case_of_pair('more', 'pairs') }}
),

pooled as (
    {{ mean_intervals('sliced', {'rate_B': 'score_B'}, ['pool_id', 'segment_by', 'segment'], 'prompt_id') }}
),

segments as (
    select
        {{ qualified('pooled', ['pool_id', 'segment_by', 'segment']) }},
        rate_B_count as pairs,
        {{ estimate_columns('pooled', 'rate_B') }}
    from pooled

    union all

    select
        comparison_id as pool_id,
        {{ qualified('own', ['segment_by', 'segment']) }},
        scored_pairs as pairs,
        {{ estimate_columns('own', 'corrected_winrate_B', 'rate_B') }}
    from {{ ref('judge_segment_winrates') }} as own
)

select
    {{ qualified('decisions', launch_keys() + ['contract_id']) }},
    decisions.comparison_id as decision_id,
    {{ qualified('segments', ['segment_by', 'segment', 'pairs']) }},
    {{ candidate_estimate('decisions.is_candidate_b', 'segments.rate_B', 'segment_rate') }}
from segments
inner join decisions on segments.pool_id = decisions.pool_id
where segments.pairs >= 10 and segments.pairs < decisions.scored_pairs
