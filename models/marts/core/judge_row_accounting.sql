-- No model may read this one: the data tests hang on it, so that a failing test skips no mart.
with pair_variants as (
    select
        pair_id,
        copies,
        unreadable,
        unreadable_value,
        -- A row that serves several experiments is used if any of them uses it.
        max(status) as status
    from {{ ref('int_judge__pair_matches') }}
    group by pair_id, variant, copies, unreadable, unreadable_value
),

label_matches as (
    select
        *,
        row_number() over (partition by task, case_id, label_number order by status desc) as preference
    from {{ ref('int_judge__label_matches') }}
),

labels as (
    select
        status,
        reason,
        example_value
    from label_matches
    where preference = 1

    union all

    select
        case when is_skipped then 'skipped' else 'rejected' end as status,
        rejection as reason,
        example_value
    from {{ ref('stg_judge__labels') }}
    where rejection is not null
),

earlier as (
    {{ earlier_row_counts() }}
),

input_rows as (
    select
        'judge_log' as input_name,
        status,
        coalesce('call.' || fault, {{ call_remarks('rival_attributes', 'unreadable') }}) as reason,
        min(case when coalesce(fault, rival_attributes, unreadable) is not null then coalesce(offending_value, 'pair ' || pair_id) end)
            as example_value,
        count(*) as row_count
    from {{ ref('int_judge__calls') }}
    group by status, fault, rival_attributes, unreadable

    union all

    select
        'judge_pairs' as input_name,
        status,
        case status
            when 'used' then {{ unreadable_reason('judge_pairs', 'unreadable') }}
            when 'unmatched' then 'row.no_call'
            when 'conflict' then 'row.other_pair'
            when 'ambiguous' then 'row.several_pairs'
        end as reason,
        case when status = 'used' then unreadable_value else 'pair ' || pair_id end as example_value,
        1 as row_count
    from pair_variants

    union all

    select
        'judge_pairs' as input_name,
        'duplicate' as status,
        'row.repeated' as reason,
        'pair ' || pair_id as example_value,
        copies - 1 as row_count
    from pair_variants
    where copies > 1

    union all

    select
        'judge_pairs' as input_name,
        'rejected' as status,
        'call.no_pair_id' as reason,
        prompt_id as example_value,
        1 as row_count
    from {{ ref('stg_judge__pairs') }}
    where pair_id is null

    union all

    select
        'judge_labels' as input_name,
        status,
        reason,
        case when reason is not null then example_value end as example_value,
        1 as row_count
    from labels

    union all

    select
        'judge_score_log' as input_name,
        status,
        reason,
        case when reason is not null then coalesce(offending_value, 'item ' || item_id) end as example_value,
        1 as row_count
    from {{ ref('int_judge__score_calls') }}
    where not is_total

    union all

    select
        'judge_items' as input_name,
        status,
        case status
            when 'rejected' then 'score.no_id'
            when 'conflict' then 'row.other_item'
            when 'duplicate' then 'row.repeated'
        end as reason,
        case when status <> 'used' then 'item ' || item_id end as example_value,
        1 as row_count
    from {{ ref('stg_judge__items') }}
    where not is_copy

    union all

    select
        'judge_topics' as input_name,
        max(status) as status,
        case max(status)
            when 'unmatched' then 'row.no_label'
            when 'skipped' then 'row.weak_topic'
        end as reason,
        case when max(status) <> 'used' then 'id ' || case_id end as example_value,
        1 as row_count
    from {{ ref('int_judge__topic_matches') }}
    group by task, case_id, topic_number

    union all

    select
        'judge_topics' as input_name,
        'rejected' as status,
        rejection as reason,
        'id ' || case_id as example_value,
        1 as row_count
    from {{ ref('stg_judge__topics') }}
    where rejection is not null

    union all

    select
        input_name,
        'skipped' as status,
        'row.before_since' as reason,
        null as example_value,
        row_count
    from earlier
    where row_count > 0
)

-- A reason is a code, unless it holds a value of the input.
select
    input_name,
    status,
    coalesce(template, reason) as reason,
    cast(sum(row_count) as bigint) as row_count,
    min(example_value) as example_value,
    cast(4 as bigint) as release_number
from input_rows
left join {{ ref('int_judge__messages') }} as messages on input_rows.reason = messages.code
group by input_name, status, coalesce(template, reason)
