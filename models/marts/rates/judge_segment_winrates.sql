{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}

with pairs as (
    select
        comparison_id,
        'segment' as segment_by,
        coalesce(segment, 'unknown') as segment,
        prompt_id,
        score_B
    from {{ ref('judge_pair_verdicts') }}
    where score_B is not null
    union all
    select
        pairs.comparison_id,
        {{ qualified('more', ['segment_by', 'segment']) }},
        {{ qualified('pairs', ['prompt_id', 'score_B']) }}
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join {{ ref('int_judge__case_segments') }} as more on {{ is_case_of_pair('more', 'pairs') }}
    where pairs.score_B is not null
),

contrasts as (
    {{ slice_contrasts('pairs', 'score_B', ['comparison_id', 'segment_by'], 'segment', 'prompt_id') }}
),

segments as (
    {{ benjamini_hochberg('contrasts', ['comparison_id']) }}
)

select
    {{ comparison_columns('comparisons') }},
    segments.segment,
    segments.mean_count as scored_pairs,
    {{ estimate_columns('segments', 'mean', 'corrected_winrate_B') }},
    segments.rest_mean as rest_winrate_B,
    segments.p_value,
    segments.adjusted_p_value,
    coalesce(segments.adjusted_p_value <= {{ significance_level() }}, false) as is_flagged,
    case when segments.p_value is null then {{ message('segment.untested') }} end as reason,
    segments.segment_by
from segments
inner join {{ ref('int_judge__comparisons') }} as comparisons on segments.comparison_id = comparisons.comparison_id
where segments.segment <> 'unknown' or segments.rest_count > 0
