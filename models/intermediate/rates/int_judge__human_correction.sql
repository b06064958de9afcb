-- Prediction-powered inference over the pairs that the judge decides in each pool.
{% set by = {'group_by': 'pool_id', 'cluster_by': 'prompt_id'} %}

with labeled as (
    select
        pairs.pool_id,
        pairs.prompt_id,
        pairs.score_B as f,
        {{ turned('humans.human_score', 'pairs') }} as y
    from {{ ref('int_judge__pool_pairs') }} as pairs
    inner join {{ ref('int_judge__human_verdicts') }} as humans on {{ is_case_of_pair('humans', 'pairs') }}
    where pairs.scored_by = 'judge'
),

judged as (
    select
        pool_id,
        count(*) as judged_pairs,
        avg(score_B) as mean_f,
        var_samp(score_B) as var_f
    from {{ ref('int_judge__pool_pairs') }}
    where scored_by = 'judge'
    group by pool_id
),

weights as (
    select
        labeled.pool_id,
        case
            when max(judged.var_f) > 1e-12 and count(*) > 1 then {{ clip('covar_samp(labeled.y, labeled.f) / max(judged.var_f)') }}
            else 0e0
        end as judge_weight
    from labeled
    inner join judged on labeled.pool_id = judged.pool_id
    group by labeled.pool_id
),

residuals as (
    select
        labeled.*,
        labeled.y - weights.judge_weight * labeled.f as residual
    from labeled
    inner join weights on labeled.pool_id = weights.pool_id
),

means as (
    {{ mean_intervals('residuals', {'human': 'y'}, differences={'residual': 'residual'}, **by) }}
),

variances as (
    select
        pool_id,
        var_samp(y) as var_y,
        var_samp(residual) as var_residual
    from residuals
    group by pool_id
),

estimates as (
    select
        pools.pool_id,
        coalesce(judged.judged_pairs, 0) as judged_pairs,
        coalesce(means.human_count, 0) as labeled_pairs,
        judged.mean_f as judge_winrate_B,
        {{ estimate_columns('means', 'human', 'human_winrate_B') }},
        case when means.human_count >= 30 then weights.judge_weight end as judge_weight,
        case when means.human_count >= 30 then means.residual + weights.judge_weight * judged.mean_f end as rate,
        -- Each term is widened by its design effect. Labels that never vary get the interval's own deviation, not zero.
        {{ z_value() }} * sqrt(
            case when variances.var_residual > 1e-12 then variances.var_residual else power(means.residual_sd, 2) end
            * (1 / means.human_count - 1 / judged.judged_pairs) * means.residual_count / means.residual_effective_count
            + case when variances.var_y > 1e-12 then variances.var_y else power(means.human_sd, 2) end / judged.judged_pairs
            * greatest(pools.scored_pairs / pools.effective_pairs, means.human_count / means.human_effective_count)
        ) as reach
    from {{ ref('int_judge__pool_rates') }} as pools
    left join judged on pools.pool_id = judged.pool_id
    left join means on pools.pool_id = means.pool_id
    left join weights on pools.pool_id = weights.pool_id
    left join variances on pools.pool_id = variances.pool_id
)

select
    *,
    {{ clip('rate') }} as human_corrected_winrate_B,
    {{ clip('rate - reach') }} as human_corrected_winrate_B_low,
    {{ clip('rate + reach') }} as human_corrected_winrate_B_high
from estimates
