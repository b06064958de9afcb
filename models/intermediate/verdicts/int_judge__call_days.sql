-- Each source's calls and errors, by day and served model. The day is null for calls without a time.
with pairwise as (
    select
        comparison_key,
        {{ traffic_day('calls') }} as day,
        served_model_id,
        count(*) as calls,
        count(*) filter (where status = 'judge_error') as errors,
        min(judged_at) as first_used_at
    from {{ ref('int_judge__stored_calls') }} as calls
    where status in ('used', 'judge_error')
    group by comparison_key, {{ traffic_day('calls') }}, served_model_id
)

select
    comparisons.comparison_id as source_id,
    {{ qualified('pairwise', ['day', 'served_model_id', 'calls', 'errors', 'first_used_at']) }}
from pairwise
inner join {{ ref('int_judge__comparisons') }} as comparisons on pairwise.comparison_key = comparisons.comparison_key

union all

select
    {{ item_source_id('scores') }} as source_id,
    {{ traffic_day('scores') }} as day,
    served_model_id,
    count(*) as calls,
    count(*) - count(score) as errors,
    min(judged_at) as first_used_at
from {{ ref('int_judge__score_calls') }} as scores
where status in ('used', 'judge_error')
group by {{ scoring_keys() | join(', ') }}, model, {{ traffic_day('scores') }}, served_model_id
