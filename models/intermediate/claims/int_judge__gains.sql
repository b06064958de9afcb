-- Each claim's gain on its basis. Pairs that the basis does not adjust keep their gain and their share. Scores are never adjusted.
{{ config(meta={'empty_without': ['int_judge__plain_gains']}) }}
{% set forced = quote_text(setting('judge_decision_basis')) %}
{% set bar = 'if(' ~ launch_goal('true') ~ " = 'no_worse', -margin, 0)" %}

with described as (
    select
        *,
        case
            when not is_pairs then 'mirror'
            when {{ forced }} <> 'auto' then {{ forced }}
            when not coalesce({{ can_control_length('styles', 'sound_cases') }}, false) then 'mirror'
            -- The adjustment for length never overrules people.
            when trusted_gain_low > {{ bar }} and controlled_gain_low <= {{ bar }} then 'human_corrected'
            else 'length_controlled'
        end as basis,
        {{ can_control_length('styles', 'sound_cases') }} as can_control_length
    from {{ ref('int_judge__plain_gains') }} as claims
    left join {{ ref('int_judge__claim_styles') }} as styles on claims.claim_id = styles.styled_id
    left join {{ ref('int_judge__human_correction') }} as people on claims.claim_id = people.labeled_id
),

chosen as (
    select
        *,
        {% for bound in ['', '_low', '_high'] %}
            case
                when basis = 'human_corrected' then corrected_gain{{ bound }} when can_control_length then controlled_gain{{ bound }}
            end as adjusted{{ bound }},
            (balanced{{ bound }} * judged_cases + incumbent_floors - candidate_floors) / scored_cases as balanced_gain{{ bound }},
        {% endfor %}
        if(basis = 'human_corrected', judged_cases, pairs_with_lengths) as adjusted_cases
    from described
),

blended_cases as (
    select
        pairs.claim_id,
        pairs.prompt_id,
        if(
            scored_by = 'judge' and (
                basis = 'human_corrected'
                or (candidate_length + incumbent_length > 0 and coalesce(candidate_fault, incumbent_fault) is null)
            ),
            adjusted, pairs.gain
        ) as gain
    from {{ ref('int_judge__contrasts') }} as pairs
    inner join chosen on pairs.claim_id = chosen.claim_id
    where pairs.task = 'pairwise' and basis <> 'mirror' and adjusted is not null and adjusted_cases < scored_cases
),

blends as (
    {{ mean_intervals('blended_cases', shifts={'blend': 'gain'}, group_by='claim_id', cluster_by='prompt_id') }}
),

based as (
    select
        chosen.*,
        -- The doubt about the adjusted gain and that about the mix of pairs are independent.
        {% for bound, sign in [('low', '-'), ('high', '+')] %}
            {% set adjusted_reach = '(adjusted_' ~ bound ~ ' - adjusted) * adjusted_cases / scored_cases' %}
            case
                when basis = 'mirror' then plain_gain_{{ bound }}
                when blend is null then adjusted_{{ bound }}
                else {{ clip('blend ' ~ sign ~ ' ' ~ in_quadrature(adjusted_reach, 'blend_high - blend'), '-1e0') }}
            end as gain_{{ bound }},
        {% endfor %}
        if(basis = 'mirror', plain_gain, coalesce(blend, adjusted)) as gain
    from chosen
    left join blends on chosen.claim_id = blends.claim_id
)

select
    *,
    if(is_pairs, {{ z_of_interval('gain') }}, plain_z) as gain_z,
    if(gain is null, 'mirror', basis) as working_basis,
    not is_pairs or (not {{ has_few_prompts('effective_prompts') }} and (gain_low > -margin or gain_high >= 0)) as could_ship
from based
