{% set keys = ['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion'] %}

with means as (
    {{ mean_intervals(
        ref('judge_scores'), {'mean_score': 'score', 'mean_human_score': 'human_score'}, keys, 'prompt_id',
        shifts={'mean_length_adjusted_score': 'length_adjusted_score'}
    ) }}
),

counts as (
    select
        {{ keys | join(', ') }},
        count(*) as total_items,
        cast(sum(error_calls) as bigint) as error_calls
    from {{ ref('judge_scores') }}
    group by {{ keys | join(', ') }}
)

select
    {{ qualified('means', keys) }},
    counts.total_items,
    means.mean_score_count as scored_items,
    means.mean_human_score_count as labeled_items,
    counts.error_calls,
    {{ estimate_columns('means', 'mean_score') }},
    {{ estimate_columns('means', 'mean_human_score') }},
    {{ estimate_columns('means', 'mean_length_adjusted_score') }},
    case
        when means.mean_score is null then 'Every call was a judge error: check judge_score_range.'
        when means.mean_human_score is null then 'No item has a human score in judge_labels.'
        when means.mean_length_adjusted_score_low is null then 'No adjusted mean or interval: see the reasons in judge_scores.'
    end as reason
from means
inner join counts on {{ same_keys('means', 'counts', keys) }}
