{{ config(meta={'empty_without': ['judge_winrates']}) }}

with judged as (
    select
        rates.comparison_id,
        count(pairs.score_B) as judged_count,
        avg(pairs.score_B) as mean_f,
        var_samp(pairs.score_B) as var_f,
        max(rates.scored_pairs / rates.effective_pairs) as design_effect
    from {{ ref('judge_winrates') }} as rates
    left join {{ ref('judge_pair_verdicts') }} as pairs on rates.comparison_id = pairs.comparison_id and pairs.scored_by = 'judge'
    group by rates.comparison_id
),

cases as (
    select
        {{ qualified('pairs', ['comparison_id', 'experiment_id', 'prompt_id']) }},
        {{ traffic_day('pairs') }} as day,
        pairs.score_B as f,
        labeled.human_score_B as y
    from {{ ref('judge_pair_verdicts') }} as pairs
    left join {{ ref('int_judge__labeled_pairs') }} as labeled on {{ same_keys('pairs', 'labeled', ['comparison_id', 'pair_id']) }}
    where
        pairs.scored_by = 'judge'
        and pairs.comparison_id in (select labels.comparison_id from {{ ref('int_judge__labeled_pairs') }} as labels)
),

means as (
    {{ human_corrected_mean('judged', 'cases', ref('int_judge__label_periods'), ['comparison_id']) }}
)

select
    {{ comparison_columns('comparisons') }},
    means.judged_count as scored_pairs,
    means.labeled_count as labeled_pairs,
    means.mean_f as judge_winrate_B,
    {{ estimate_columns('means', 'human', 'human_winrate_B') }},
    means.judge_weight,
    {{ estimate_columns('means', 'corrected', 'human_corrected_winrate_B') }},
    case when means.labeled_count >= 30 then 'ok' when means.labeled_count > 0 then 'too_few' else 'no_labels' end as status,
    case when means.labeled_count < 30 then {{ message('winrate.few_labels') }} end as reason
from means
inner join {{ ref('int_judge__comparisons') }} as comparisons on means.comparison_id = comparisons.comparison_id
