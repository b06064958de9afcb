-- Prediction-powered inference over the pairs that the judge decides in each pool.
-- Where some labels are in doubt, it is made again without them, as only the rest may clear a gate.
{{ config(meta={'empty_without': ['int_judge__pool_rates']}) }}

with doubted as (
    select distinct
        pools.pool_id,
        {{ qualified('doubts', matchup_keys() + ['pair_id']) }}
    from {{ ref('int_judge__label_doubts') }} as doubts
    left join {{ ref('int_judge__panel_members') }} as members on doubts.comparison_id = members.comparison_id
    cross join (values (true), (false)) as ways (is_own)
    inner join {{ ref('int_judge__pools') }} as pools on if(ways.is_own, doubts.comparison_id, members.panel_id) = pools.part_id
),

all_labeled as (
    select
        pairs.pool_id,
        doubted.pair_id is not null as is_doubted,
        pairs.prompt_id,
        pairs.score_B as f,
        {{ turned('humans.human_score', 'pairs') }} as y
    from {{ ref('int_judge__pool_pairs') }} as pairs
    inner join {{ ref('int_judge__human_verdicts') }} as humans on {{ is_case_of_pair('humans', 'pairs') }}
    left join doubted on {{ same_keys('pairs', 'doubted', matchup_keys() + ['pair_id', 'pool_id']) }}
    where pairs.scored_by = 'judge' and not pairs.is_tuned_on
),

labeled as (
    select
        all_labeled.*,
        samples.is_trusted
    from all_labeled
    cross join (values (false), (true)) as samples (is_trusted)
    where not (samples.is_trusted and all_labeled.is_doubted)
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
        samples.is_trusted,
        coalesce(moments.judged_count, 0) as judged_count,
        moments.mean_f,
        moments.var_f,
        pools.scored_pairs / pools.effective_pairs as design_effect
    from {{ ref('int_judge__pool_rates') }} as pools
    cross join (values (false), (true)) as samples (is_trusted)
    left join moments on pools.pool_id = moments.pool_id
),

means as (
    {{ human_corrected_mean('judged', 'labeled', ['pool_id', 'is_trusted']) }}
)

select
    means.pool_id,
    means.judged_count as judged_pairs,
    means.labeled_count as labeled_pairs,
    means.mean_f as judge_winrate_B,
    means.judge_weight,
    {{ estimate_columns('means', 'human', 'human_winrate_B') }},
    {{ estimate_columns('means', 'corrected', 'human_corrected_winrate_B') }},
    {{ estimate_columns('trusted', 'corrected', 'trusted_winrate_B') }},
    means.labeled_count - trusted.labeled_count as doubted_labels
from means
inner join means as trusted on means.pool_id = trusted.pool_id and trusted.is_trusted
where not means.is_trusted
