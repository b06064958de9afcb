-- Prediction-powered inference over the pairs that the judge decides in each pool.
{{ config(meta={'empty_without': ['int_judge__pool_rates']}) }}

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

moments as (
    select
        pool_id,
        count(*) as judged_count,
        avg(score_B) as mean_f,
        var_samp(score_B) as var_f
    from {{ ref('int_judge__pool_pairs') }}
    where scored_by = 'judge'
    group by pool_id
),

judged as (
    select
        pools.pool_id,
        coalesce(moments.judged_count, 0) as judged_count,
        moments.mean_f,
        moments.var_f,
        pools.scored_pairs / pools.effective_pairs as design_effect
    from {{ ref('int_judge__pool_rates') }} as pools
    left join moments on pools.pool_id = moments.pool_id
),

means as (
    {{ human_corrected_mean('judged', 'labeled', ['pool_id']) }}
)

select
    pool_id,
    judged_count as judged_pairs,
    labeled_count as labeled_pairs,
    mean_f as judge_winrate_B,
    judge_weight,
    {{ estimate_columns('means', 'human', 'human_winrate_B') }},
    {{ estimate_columns('means', 'corrected', 'human_corrected_winrate_B') }}
from means
