{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}
{% set by = {'group_by': 'comparison_id', 'cluster_by': 'prompt_id'} %}
{% set has_lengths = 'judge_score_B is not null and length_a + length_b > 0' %}

with pairs as (
    select
        comparison_id,
        prompt_id,
        judge_score_B,
        {{ longer_side() }} as longer_side
    from {{ ref('judge_pair_verdicts') }}
    where {{ has_lengths }}
),

rates as (
    {{ mean_intervals('pairs', {
        'matched_winrate_B': 'case when longer_side is null then judge_score_B end',
        'longer_win_rate': score_for('longer_side', 'judge_score_B'),
    }, **by) }}
),

labeled as (
    select
        *,
        {{ longer_side() }} as longer_side,
        case when judge_score_B = human_score_B then 1e0 else 0e0 end as agrees
    from {{ ref('int_judge__labeled_pairs') }}
    where {{ has_lengths }}
),

agreement as (
    select
        comparison_id,
        avg(agrees) filter (where longer_side is null) as matched_agreement,
        avg(agrees) filter (where longer_side is not null) as unmatched_agreement
    from labeled
    group by comparison_id
),

excess as (
    {{ excess_preference('labeled', 'longer_side', score_B='judge_score_B', **by) }}
)

select
    {{ comparison_columns('comparisons') }},
    coalesce(fits.pairs_with_lengths, 0) as pairs_with_lengths,
    coalesce(fits.matched_pairs, 0) as matched_pairs,
    coalesce(fits.pairs_with_lengths - fits.matched_pairs, 0) as unmatched_pairs,
    fits.mean_length_a,
    fits.mean_length_b,
    {{ estimate_columns('rates', 'matched_winrate_B') }},
    {{ estimate_columns('rates', 'longer_win_rate') }},
    agreement.matched_agreement,
    agreement.unmatched_agreement,
    coalesce(excess.reference_pairs, 0) as reference_pairs,
    {{ estimate_columns('excess', 'excess', 'excess_longer_preference') }},
    {{ estimate_columns('fits', 'length_controlled_winrate_B') }},
    coalesce(fits.length_control_status, 'no_lengths') as length_control_status,
    {{ estimate_columns('fits', 'style_balanced_winrate_B') }},
    coalesce(fits.balanced_pairs, 0e0) as balanced_pairs,
    coalesce(fits.pairs_with_formats, 0) as pairs_with_formats,
    fits.mean_length_gap,
    fits.mean_format_gap,
    nullif(concat_ws(
        ' ',
        case coalesce(fits.length_control_status, 'no_lengths')
            when 'no_lengths' then {{ message('verbosity.no_lengths') }}
            when 'poor_overlap' then {{ message('verbosity.poor_overlap') }}
            when 'not_converged' then {{ message('verbosity.not_converged') }}
        end,
        case when fits.style_balanced_winrate_B is null then {{ message('verbosity.unbalanced') }} end,
        case when fits.pairs_with_lengths > 0 and excess.excess is null then {{ message('verbosity.no_excess') }} end
    ), '') as reason
from {{ ref('int_judge__comparisons') }} as comparisons
left join {{ ref('int_judge__style_fits') }} as fits on comparisons.comparison_id = fits.comparison_id
left join rates on comparisons.comparison_id = rates.comparison_id
left join agreement on comparisons.comparison_id = agreement.comparison_id
left join excess on comparisons.comparison_id = excess.comparison_id
where comparisons.has_pairs
