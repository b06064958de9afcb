{{ config(meta={'empty_without': ['int_judge__logged_scores']}) }}
{% set keys = ['experiment_id', 'model', 'criterion', 'filename'] %}

with checkable as (
    select experiment_id from {{ ref('int_judge__logged_scores') }}
    group by experiment_id
    having
        min(filename) <> max(filename) or max(is_unfinished)
        {% for column in reported_columns() %}
            or count({{ column }}) > 0
        {% endfor %}
),

scores as (
    select
        {{ (item_keys() + ['contract_id', 'judged_at', 'status', 'score', 'given_score', 'is_unfinished']) | join(', ') }},
        {{ reported_columns() | join(', ') }},
        coalesce(filename, 'unknown') as filename,
        case when status = 'used' and reported_pass is not null then {{ passes('score', 'pass_mark') }} end as has_passed
    from {{ ref('int_judge__logged_scores') }}
    where status <> 'duplicate' and experiment_id in (select checkable.experiment_id from checkable)
),

-- Items that several files score. A log of your own that scores a set nightly is one run.
pooled_items as (
    select
        {{ item_keys() | join(', ') }},
        contract_id,
        avg(score) as pooled_score,
        count(distinct filename) as run_count
    from scores
    where status = 'used' and filename <> 'unknown'
    group by {{ item_keys() | join(', ') }}, contract_id
    having
        min(filename) <> max(filename)
        and (
            count(reported_pass) + count(reported_status) > 0
            or coalesce({{ days_between('min(judged_at)', 'max(judged_at)') }}, 0) < 0.5e0
        )
),

runs as (
    select
        {{ qualified('scores', keys) }},
        max(scores.reported_status) as reported_status,
        coalesce(max(scores.is_unfinished and scores.status <> 'skipped'), false) as is_unfinished,
        nullif(count(scores.has_passed), 0) as checked_passes,
        sum(if(scores.has_passed is null, null, cast(scores.reported_pass as int))) as reported_passes,
        sum(cast(scores.has_passed as int)) as our_passes,
        count(*) filter (where scores.has_passed <> scores.reported_pass) as disputed_passes,
        max(scores.reported_mean) as reported_mean,
        avg(case when scores.status = 'used' then scores.given_score end) as our_mean,
        max(scores.reported_count) as reported_count,
        count(*) as our_count,
        count(*) filter (where scores.status = 'skipped') as skipped_count,
        count(*) filter (where scores.status in ('judge_error', 'rejected')) as failed_count,
        coalesce(max(pooled.run_count), 1) as pooled_runs,
        count(scores.score - pooled.pooled_score) as pooled_count,
        avg(scores.score - pooled.pooled_score) as gap_to_pool,
        stddev_samp(scores.score - pooled.pooled_score) as gap_spread
    from scores
    left join pooled_items as pooled on scores.status = 'used' and {{ same_keys('scores', 'pooled', item_keys() + ['contract_id']) }}
    group by {{ qualified('scores', keys) }}
),

compared as (
    select
        *,
        coalesce(abs(reported_mean - our_mean) > 5e-4, false) as has_other_mean,
        coalesce(reported_count <> our_count, false) as has_other_count
    from runs
    where
        coalesce(checked_passes, reported_mean, reported_count) is not null or reported_status is not null
        or is_unfinished or pooled_runs > 1
),

explained as (
    select
        *,
        concat_ws(
            ' ',
            case
                when disputed_passes = 0 then null
                when {{ criterion_setting('lower_is_better') }} is null and {{ criterion_setting('pass_threshold') }} is null
                    then 'tool.other_passes tool.no_threshold'
                else 'tool.other_passes tool.our_threshold'
            end,
            case
                when has_other_mean and failed_count > 0 then 'tool.other_mean tool.failed_scores'
                when has_other_mean then if(skipped_count > 0, 'tool.other_mean tool.skipped_rows', 'tool.other_mean tool.weights')
            end,
            case when has_other_count then 'tool.other_count' end,
            case when is_unfinished then 'tool.unfinished' end
        ) as reason_codes
    from compared
)

select
    {{ keys | join(', ') }},
    disputed_passes = 0 and not has_other_mean and not has_other_count and not is_unfinished as is_agreed,
    cast(reported_passes as bigint) as reported_passes,
    cast(our_passes as bigint) as our_passes,
    disputed_passes,
    reported_mean,
    our_mean,
    reported_count,
    our_count,
    reported_status,
    case when skipped_count = our_count then 'skipped' when is_unfinished then 'unfinished' else 'used' end as our_status,
    cast(pooled_runs as bigint) as pooled_runs,
    gap_to_pool,
    -- 3.3 deviations allow for a folder of many runs.
    coalesce(pooled_count >= 10 and abs(gap_to_pool) > greatest(0.01e0, 3.3e0 * gap_spread / sqrt(nullif(pooled_count, 0))), false)
        as is_unlike_pool,
    {{ sentences('reason_codes', named(
        theirs=whole_number('reported_passes'), checked=counted('checked_passes', 'score'), ours=whole_number('our_passes'),
        disputed=whole_number('disputed_passes'), their_mean=plain_number('reported_mean'), our_mean=plain_number('our_mean'),
        failed=counted('failed_count', 'failed score'), skipped=counted('skipped_count', 'row'),
        their_count=counted('reported_count', 'score'), our_count=whole_number('our_count'),
        status="coalesce(' (' || reported_status || ')', '')"
    )) }} as reason
from explained
cross join {{ all_templates(ref('int_judge__messages')) }}
