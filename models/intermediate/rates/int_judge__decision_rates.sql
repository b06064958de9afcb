-- Each decision's rate on its basis. Pairs that the basis does not adjust keep their score and their share.
{{ config(meta={'empty_without': ['int_judge__pool_rates']}) }}
{% set forced = quote_text(setting('judge_decision_basis')) %}

with styles as (
    {% for source, key in [(ref('int_judge__style_refits'), 'pool_id'), (ref('int_judge__style_fits'), 'comparison_id')] %}
        select
            {{ 'fits.' ~ key }}{{ ' as pool_id' if not loop.first }},
            {{ qualified('fits', ['pairs_with_lengths', 'matched_pairs', 'length_control_status', 'pairs_with_formats']) }},
            {{ qualified('fits', ['mean_length_gap', 'mean_format_gap']) }},
            {{ estimate_columns('fits', 'length_controlled_winrate_B') }},
            {{ estimate_columns('fits', 'style_balanced_winrate_B') }}
        from {{ source }} as fits
        {{ 'union all' if loop.first }}
    {% endfor %}
    where fits.comparison_id not in (select refitted.pool_id from {{ ref('int_judge__refitted_pools') }} as refitted)
),

suspects as (
    select
        pool_id,
        count(*) as pairs
    from {{ ref('int_judge__suspect_pairs') }}
    group by pool_id
),

controls as (
    select
        pools.*,
        coalesce(suspects.pairs, 0) as suspect_pairs,
        pools.judged_pairs - coalesce(suspects.pairs, 0) as sound_pairs,
        {{ qualified('styles', ['mean_length_gap', 'mean_format_gap']) }},
        coalesce(styles.pairs_with_lengths, 0) as pairs_with_lengths,
        coalesce(styles.pairs_with_formats, 0) as pairs_with_formats,
        {{ estimate_columns('styles', 'length_controlled_winrate_B') }},
        {{ estimate_columns('styles', 'style_balanced_winrate_B') }},
        styles.length_control_status = 'ok' and styles.matched_pairs >= 30
        and 10 * styles.pairs_with_lengths >= 9 * (pools.judged_pairs - coalesce(suspects.pairs, 0)) as can_control_length,
        {{ qualified('humans', ['labeled_pairs', 'doubted_labels']) }},
        {{ estimate_columns('humans', 'trusted_winrate_B') }},
        {{ estimate_columns('humans', 'human_winrate_B') }},
        {{ estimate_columns('humans', 'human_corrected_winrate_B') }},
        -- What the floor's pairs give B.
        pools.corrected_winrate_B * pools.scored_pairs - coalesce(humans.judge_winrate_B, 0) * pools.judged_pairs as floor_points_B
    from {{ ref('int_judge__pool_rates') }} as pools
    left join suspects on pools.pool_id = suspects.pool_id
    left join styles on pools.pool_id = styles.pool_id
    inner join {{ ref('int_judge__human_correction') }} as humans on pools.pool_id = humans.pool_id
    where pools.is_deciding
),

chosen as (
    select
        *,
        {% for bound in ['', '_low', '_high'] %}
            case
                when {{ forced }} = 'human_corrected' then human_corrected_winrate_B{{ bound }}
                when can_control_length then length_controlled_winrate_B{{ bound }}
            end as adjusted{{ bound }},
        {% endfor %}
        if({{ forced }} = 'human_corrected', judged_pairs, pairs_with_lengths) as adjusted_pairs,
        case when {{ forced }} <> 'auto' then {{ forced }} when can_control_length then 'length_controlled' else 'mirror' end as basis
    from controls
),

blended_pairs as (
    select
        pairs.pool_id,
        pairs.prompt_id,
        case
            when pairs.scored_by <> 'judge' then pairs.score_B
            when chosen.basis = 'human_corrected' or (pairs.length_a + pairs.length_b > 0 and suspect.pair_id is null) then chosen.adjusted
            else pairs.score_B
        end as score_B
    from {{ ref('int_judge__pool_pairs') }} as pairs
    inner join chosen on pairs.pool_id = chosen.pool_id
    left join {{ ref('int_judge__suspect_pairs') }} as suspect on {{ same_keys('pairs', 'suspect', pool_pair_keys()) }}
    where
        pairs.score_B is not null and chosen.basis <> 'mirror'
        and chosen.adjusted is not null and chosen.adjusted_pairs < chosen.scored_pairs
),

blends as (
    {{ mean_intervals('blended_pairs', shifts={'blend': 'score_B'}, group_by='pool_id', cluster_by='prompt_id') }}
),

based as (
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
    left join blends on chosen.pool_id = blends.pool_id
)

-- Here B's figures become the candidate's. The pairs that the floor settled keep their score and their share.
{% set beside_floor = '(%s * judged_pairs + floor_points_B) / nullif(scored_pairs, 0)' %}
select
    *,
    {{ candidate_estimate('is_candidate_b', 'winrate_B', 'rate') }},
    {{ candidate_estimate('is_candidate_b', 'corrected_winrate_B', 'plain_rate') }},
    {{ candidate_estimate('is_candidate_b', 'human_winrate_B', 'labeled_rate') }},
    {{ candidate_estimate('is_candidate_b', 'human_corrected_winrate_B', 'people_rate', beside_floor) }},
    {{ candidate_estimate('is_candidate_b', 'trusted_winrate_B', 'trusted_rate', beside_floor) }},
    {{ candidate_estimate('is_candidate_b', 'style_balanced_winrate_B', 'balanced_rate', beside_floor) }},
    {{ for_candidate('is_candidate_b', 'naive_winrate_B_b_first', 'naive_winrate_B_a_first') }} as rate_shown_first,
    {{ for_candidate('is_candidate_b', 'naive_winrate_B_a_first', 'naive_winrate_B_b_first') }} as rate_shown_second,
    if(is_candidate_b, model_b, model_a) as candidate_model,
    if(is_candidate_b, model_a, model_b) as incumbent_model
from based
