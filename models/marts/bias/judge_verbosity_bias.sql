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

control as (
    {{ length_controlled_winrate(ref('judge_pair_verdicts'), 'judge_score_B', **by) }}
),

balance as (
    {{ style_balanced_winrate(ref('judge_pair_verdicts'), 'judge_score_B', **by) }}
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
    coalesce(control.pairs_with_lengths, 0) as pairs_with_lengths,
    coalesce(control.matched_pairs, 0) as matched_pairs,
    coalesce(control.pairs_with_lengths - control.matched_pairs, 0) as unmatched_pairs,
    control.mean_length_a,
    control.mean_length_b,
    {{ estimate_columns('rates', 'matched_winrate_B') }},
    {{ estimate_columns('rates', 'longer_win_rate') }},
    agreement.matched_agreement,
    agreement.unmatched_agreement,
    coalesce(excess.reference_pairs, 0) as reference_pairs,
    {{ estimate_columns('excess', 'excess', 'excess_longer_preference') }},
    {{ estimate_columns('control', 'length_controlled_winrate_B') }},
    coalesce(control.length_control_status, 'no_lengths') as length_control_status,
    {{ estimate_columns('balance', 'style_balanced_winrate_B') }},
    coalesce(balance.balanced_pairs, 0e0) as balanced_pairs,
    coalesce(balance.pairs_with_formats, 0) as pairs_with_formats,
    balance.mean_length_gap,
    balance.mean_format_gap,
    nullif(concat_ws(
        ' ',
        case coalesce(control.length_control_status, 'no_lengths')
            when 'no_lengths' then 'No scored pair has lengths above zero: add length_a and length_b, or the responses.'
            when 'poor_overlap' then 'No controlled rate: it needs gaps both ways, and 30 pairs and a tenth of all of similar length.'
            when 'not_converged' then 'No controlled rate: one side always wins, length alone decides, or there is one prompt.'
        end,
        case when balance.style_balanced_winrate_B is null then 'No balanced rate: too few pairs have a counterpart in style.' end,
        case
            when control.pairs_with_lengths > 0 and excess.excess is null
                then 'No excess: it needs 10 labelled pairs where people chose the longer response, and 10 for the shorter.'
        end
    ), '') as reason
from {{ ref('int_judge__comparisons') }} as comparisons
left join control on comparisons.comparison_id = control.comparison_id
left join balance on comparisons.comparison_id = balance.comparison_id
left join rates on control.comparison_id = rates.comparison_id
left join agreement on control.comparison_id = agreement.comparison_id
left join excess on control.comparison_id = excess.comparison_id
where comparisons.has_pairs
