{{ config(meta={'empty_without': ['judge_decisions']}) }}

with parts as (
    select
        own.comparison_id as decision_id,
        {{ qualified('own', ['experiment_id', 'criterion', 'candidate_model', 'incumbent_model']) }},
        part.comparison_id,
        part.comparison_id <> own.comparison_id as is_other_way,
        (own.candidate_side = 'B') = (part.comparison_id = own.comparison_id) as is_candidate_b
    from {{ ref('judge_decisions') }} as own
    inner join {{ ref('judge_decisions') }} as part
        on
            {{ same_keys('own', 'part', scoring_keys()) }}
            and least(own.model_a, own.model_b) = least(part.model_a, part.model_b)
            and greatest(own.model_a, own.model_b) = greatest(part.model_a, part.model_b)
),

slices as (
    select
        comparison_id,
        'all' as dimension,
        'all' as slice,
        cast(null as string) as segment_by,
        scored_pairs,
        corrected_winrate_B as own_rate,
        {{ estimate_columns('winrates', 'corrected_winrate_B', 'rate') }},
        cast(null as boolean) as is_flagged
    from {{ ref('judge_winrates') }} as winrates

    union all

    select
        comparison_id,
        'all' as dimension,
        'all' as slice,
        cast(null as string) as segment_by,
        scored_pairs,
        winrate_B as own_rate,
        {{ estimate_columns('panels', 'winrate_B', 'rate') }},
        null as is_flagged
    from {{ ref('judge_ensemble_winrates') }} as panels
    where method = 'majority'

    union all

    select
        comparison_id,
        'segment' as dimension,
        segment as slice,
        segment_by,
        scored_pairs,
        corrected_winrate_B as own_rate,
        {{ estimate_columns('segments', 'corrected_winrate_B', 'rate') }},
        is_flagged
    from {{ ref('judge_segment_winrates') }} as segments

    union all

    select
        comparison_id,
        'day' as dimension,
        cast(day as string) as slice,
        null as segment_by,
        scored_pairs,
        winrate_B as own_rate,
        {{ estimate_columns('days', 'week_winrate_B', 'rate') }},
        has_changed as is_flagged
    from {{ ref('judge_daily_winrates') }} as days

    union all

    select
        panel_id as comparison_id,
        dimension,
        slice,
        nullif(dimension, 'day') as segment_by,
        scored_pairs,
        winrate_B as own_rate,
        {{ estimate_columns('panels', 'winrate_B', 'rate') }},
        null as is_flagged
    from {{ ref('judge_panel_slices') }} as panels
)

select
    {{ qualified('parts', ['decision_id', 'experiment_id', 'criterion', 'candidate_model', 'incumbent_model', 'comparison_id']) }},
    parts.is_other_way,
    if(parts.is_candidate_b, 'B', 'A') as candidate_side,
    {{ qualified('slices', ['dimension', 'slice', 'segment_by', 'scored_pairs']) }},
    {{ for_candidate('parts.is_candidate_b', 'slices.own_rate') }} as slice_winrate,
    {{ candidate_estimate('parts.is_candidate_b', 'slices.rate', 'winrate') }},
    slices.is_flagged
from parts
inner join slices on parts.comparison_id = slices.comparison_id
