{{ config(meta={'empty_without': ['judge_scores']}) }}
{% set keys = ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion'] %}

with means as (
    {{ mean_intervals(
        ref('judge_scores'),
        {'mean_score': 'score', 'mean_human_score': 'human_score', 'pass_rate': '1e0 * passed_trials / nullif(trials, 0)'},
        keys, 'prompt_id', shifts={'adjusted': 'length_adjusted_score'}, weight='weight'
    ) }}
),

counts as (
    select
        {{ keys | join(', ') }},
        count(*) as total_items,
        count(score) as judged_count,
        count(human_score) as labeled_items,
        min(score) as least_score,
        cast(sum(error_calls) as bigint) as error_calls,
        count(*) filter (where scored_by = 'floor') as floor_items,
        var_samp(score) as var_f
    from {{ ref('judge_scores') }}
    group by {{ keys | join(', ') }}
),

judged as (
    select
        means.*,
        {{ qualified('counts', ['total_items', 'judged_count', 'labeled_items', 'least_score', 'error_calls', 'floor_items', 'var_f']) }},
        means.mean_score as mean_f,
        means.mean_score_count / means.mean_score_effective_count as design_effect
    from means
    inner join counts on {{ same_keys('means', 'counts', keys) }}
),

cases as (
    select
        {{ keys | join(', ') }},
        prompt_id,
        {{ traffic_day('scores') }} as day,
        score as f,
        human_score as y
    from {{ ref('judge_scores') }} as scores
    where score is not null
),

summary as (
    {{ human_corrected_mean('judged', 'cases', ref('int_judge__label_periods'), scoring_keys() + ['model']) }}
)

select
    {{ qualified('summary', keys) }},
    summary.total_items,
    summary.judged_count as scored_items,
    summary.labeled_items,
    summary.error_calls,
    summary.mean_score,
    -- Penalties can take a total below 0.
    case when summary.least_score < 0 then summary.mean_score - {{ z_value() }} * summary.mean_score_se else summary.mean_score_low end
        as mean_score_low,
    summary.mean_score_high,
    {{ estimate_columns('summary', 'mean_human_score') }},
    summary.adjusted as mean_length_adjusted_score,
    {{ clip('summary.adjusted_low') }} as mean_length_adjusted_score_low,
    {{ clip('summary.adjusted_high') }} as mean_length_adjusted_score_high,
    case
        when summary.mean_score is null then {{ message('summary.all_errors') }}
        when summary.mean_human_score is null then {{ message('summary.no_labels') }}
        when summary.corrected is null then {{ message('summary.few_labels') }}
        when summary.adjusted_low is null then {{ message('summary.unadjusted') }}
    end as reason,
    {{ estimate_on_own_scale('mean_score', ['low', 'high', 'lower_is_better'], 'mean_raw_score') }},
    {{ estimate_columns('summary', 'pass_rate') }},
    {{ estimate_columns('summary', 'corrected', 'human_corrected_mean') }},
    summary.floor_items,
    scales.low as scale_low,
    scales.high as scale_high,
    scales.lower_is_better
from summary
inner join {{ ref('stg_judge__scales') }} as scales on summary.criterion = scales.criterion
