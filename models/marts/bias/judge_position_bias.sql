{% set confidence_gap = "case outcome when 'A' then confidence_AB - confidence_BA when 'B' then confidence_BA - confidence_AB end" %}

with bias as (
    {{ position_bias(
        ref('judge_pair_verdicts'), group_by='comparison_id', cluster_by='prompt_id',
        randomized='position_randomized', shifts={'confidence_shift': confidence_gap}
    ) }}
),

repeats as (
    select
        comparison_id,
        sum(disagreeing_orders) / sum(repeated_orders) as disagreement_rate
    from {{ ref('judge_pair_verdicts') }}
    where repeated_orders > 0
    group by comparison_id
)

select
    {{ comparison_columns('comparisons') }},
    bias.method,
    bias.measured_pairs,
    bias.complete_pairs,
    bias.position_bias,
    bias.position_bias_low,
    bias.position_bias_high,
    bias.flip_rate,
    bias.flip_rate_low,
    bias.flip_rate_high,
    bias.first_slot_flips,
    bias.second_slot_flips,
    bias.p_value,
    bias.confidence_shift,
    bias.confidence_shift_low,
    bias.confidence_shift_high,
    repeats.disagreement_rate as repeat_disagreement_rate,
    case when bias.method is null then 'not_measured' else 'ok' end as status,
    nullif(concat_ws(
        ' ',
        case
            when bias.method is null then 'No bias figure: it needs pairs judged in both orders, or in a recorded random order.'
            when bias.complete_pairs = 0 then 'No flip rate: no pair was judged in both orders.'
        end,
        case
            when bias.confidence_shift is null then 'No confidence shift: no pair won in both orders has judge_confidence.'
            when bias.confidence_shift_low is null then 'No interval for the confidence shift: it rests on one prompt.'
        end,
        case when repeats.disagreement_rate is null then 'No repeat figure: no order of a pair was judged twice.' end
    ), '') as reason
from bias
inner join {{ ref('int_judge__comparisons') }} as comparisons
    on bias.comparison_id = comparisons.comparison_id
left join repeats on bias.comparison_id = repeats.comparison_id
