-- The items that have several rows, with their trials summed up. Rows of one trial are repeats of the judge, and are averaged.
{{ config(meta={'empty_without': ['int_judge__score_calls']}) }}

with calls as (
    select
        {{ row_hash(item_keys() + ['contract_id']) }} as item_key,
        {{ qualified('calls', ['trial', 'score', 'pass_mark', 'is_own_call', 'is_total']) }},
        case when failed_rules <> '' and score is not null then 0e0 else score end as floored_score,
        {{ traffic_time('calls') }} as made_at
    from {{ ref('int_judge__score_calls') }} as calls
    where status in ('used', 'judge_error') and is_latest_run
),

repeated as (
    select
        item_key,
        -- Rows without a number are trials, unless they are of several days, or our runner's calls about one response.
        not bool_or(is_own_call is true) and coalesce({{ days_between('min(made_at)', 'max(made_at)') }}, 0) < 0.5e0 as are_trials
    from calls
    group by item_key
    having count(*) > 1
),

-- A failed row without a number is a call that was made again, and no trial.
numbered as (
    select
        calls.*,
        case
            when trial is null and are_trials then row_number() over (partition by calls.item_key, trial order by floored_score, score)
            else 0
        end as own_number,
        case when trial is null and are_trials then made_at end as tried_at,
        made_at < max(made_at) over (partition by calls.item_key, trial) as is_earlier
    from calls
    inner join repeated on calls.item_key = repeated.item_key
    where trial is not null or score is not null
),

trials as (
    select
        item_key,
        avg(score) as score,
        avg(floored_score) as floored_score,
        avg(case when is_earlier is not true then floored_score end) as last_score,
        bool_or(is_earlier) as has_earlier_rows,
        cast({{ passes('avg(floored_score)', 'max(pass_mark)') }} as int) as passed,
        rank() over (partition by item_key order by length(trial) nulls last, trial, min(tried_at) nulls last) = 1 as is_first
    from numbered
    group by item_key, trial, own_number
)

select
    item_key,
    count(*) as tries,
    count(score) as trials,
    sum(passed) as passed_trials,
    avg(score) as score,
    avg(floored_score) as floored_score,
    var_pop(floored_score) as trial_variance,
    avg(case when is_first then floored_score end) as first_score,
    case when bool_or(has_earlier_rows) then avg(last_score) end as last_score
from trials
group by item_key
