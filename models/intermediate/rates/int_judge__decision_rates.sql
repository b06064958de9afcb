-- Each decision's rate on its basis. Pairs that the basis does not adjust keep their score and their share.
{% set forced = setting('judge_decision_basis') %}

with chosen as (
    select
        decisions.*,
        {{ qualified('lengths', ['length_control_status', 'mean_length_a', 'mean_length_b']) }},
        case
            when {{ quote_text(forced) }} <> 'auto' then {{ quote_text(forced) }}
            when lengths.length_control_status = 'ok' then 'length_controlled'
            else 'mirror'
        end as basis,
        {% if forced == 'human_corrected' %}
            humans.judged_pairs as adjusted_pairs,
            {{ estimate_columns('humans', 'human_corrected_winrate_B', 'adjusted') }}
        {% else %}
            lengths.pairs_with_lengths as adjusted_pairs,
            {{ estimate_columns('lengths', 'length_controlled_winrate_B', 'adjusted') }}
        {% endif %}
    from {{ ref('int_judge__plain_rates') }} as decisions
    left join {{ ref('int_judge__length_control') }} as lengths on decisions.comparison_id = lengths.comparison_id
    inner join {{ ref('int_judge__human_correction') }} as humans on decisions.comparison_id = humans.comparison_id
),

blended_pairs as (
    select
        pairs.comparison_id,
        pairs.prompt_id,
        case
            when pairs.scored_by = 'judge' and (chosen.basis = 'human_corrected' or pairs.length_a + pairs.length_b > 0)
                then chosen.adjusted
            else pairs.score_B
        end as score_B
    from {{ ref('int_judge__decision_pairs') }} as pairs
    inner join chosen on pairs.comparison_id = chosen.comparison_id
    where chosen.basis <> 'mirror' and chosen.adjusted is not null and chosen.adjusted_pairs < chosen.scored_pairs
),

blends as (
    {{ mean_intervals('blended_pairs', shifts={'blend': 'score_B'}, group_by='comparison_id', cluster_by='prompt_id') }}
)

select
    chosen.*,
    case chosen.basis when 'mirror' then chosen.corrected_winrate_B else coalesce(blends.blend, chosen.adjusted) end as winrate_B,
    -- The doubt about the adjusted rate and that about the mix of pairs are independent.
    {% for bound, sign in [('low', '-'), ('high', '+')] %}
        {% set adjusted_reach = '(adjusted_' ~ bound ~ ' - adjusted) * adjusted_pairs / scored_pairs' %}
        case
            when chosen.basis = 'mirror' then chosen.corrected_winrate_B_{{ bound }}
            when blends.blend is null then chosen.adjusted_{{ bound }}
            else {{ clip('blend ' ~ sign ~ ' ' ~ in_quadrature(adjusted_reach, 'blend_high - blend')) }}
        end as winrate_B_{{ bound }},
    {% endfor %}
    not {{ is_listed('chosen.model_b', 'judge_baseline_models') }}
    or {{ is_listed('chosen.model_a', 'judge_baseline_models') }} as is_candidate_b
from chosen
left join blends on chosen.comparison_id = blends.comparison_id
