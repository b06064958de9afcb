{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}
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
        cast(sum(disagreeing_orders) as {{ double_type() }}) / sum(repeated_orders) as disagreement_rate
    from {{ ref('judge_pair_verdicts') }}
    where repeated_orders > 0
    group by comparison_id
)

select
    {{ comparison_columns('comparisons') }},
    bias.method,
    bias.measured_pairs,
    bias.complete_pairs,
    {{ estimate_columns('bias', 'position_bias') }},
    {{ estimate_columns('bias', 'flip_rate') }},
    -- With one random order there are no flips to count. Twice the bias is their net share.
    case when bias.method = 'paired' then bias.flip_rate else 2 * abs(bias.position_bias) end as slot_share,
    case bias.method
        when 'paired' then bias.flip_rate_low when 'unpaired' then 2 * greatest(0, bias.position_bias_low, -bias.position_bias_high)
    end as slot_share_low,
    case
        when bias.method = 'paired' then bias.flip_rate_high else 2 * greatest(bias.position_bias_high, -bias.position_bias_low)
    end as slot_share_high,
    bias.first_slot_flips,
    bias.second_slot_flips,
    bias.p_value,
    {{ estimate_columns('bias', 'confidence_shift') }},
    repeats.disagreement_rate as repeat_disagreement_rate,
    case when bias.method is null then 'not_measured' else 'ok' end as status,
    nullif(concat_ws(
        ' ',
        case
            when bias.method is null then {{ message('position.no_order') }}
            when bias.complete_pairs = 0 then {{ message('position.no_flips') }}
        end,
        case
            when bias.confidence_shift is null then {{ message('position.no_confidence') }}
            when bias.confidence_shift_low is null then {{ message('position.one_prompt') }}
        end,
        case when repeats.disagreement_rate is null then {{ message('position.no_repeats') }} end
    ), '') as reason
from bias
inner join {{ ref('int_judge__comparisons') }} as comparisons
    on bias.comparison_id = comparisons.comparison_id
left join repeats on bias.comparison_id = repeats.comparison_id
