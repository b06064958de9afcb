-- Each row of the score log with its status, under the contract that made it.
{{ config(meta={'empty_without': ['stg_judge__score_log'], 'is_sparse': true}) }}
{% set call = (item_keys() + contract_keys()) | join(', ') %}
{% set same_try = qualified('scores', item_keys() + contract_keys() + ['segment', 'trial']).split(', ') %}

with finished as (
    select
        experiment_id,
        model,
        item_id,
        max(judged_at) as finished_at
    from {{ ref('stg_judge__score_log') }}
    where not is_unfinished and skip_reason is null
    group by experiment_id, model, item_id
),

-- Rows of one id that differ in their segment are different items.
reused_ids as (
    select distinct  -- noqa: AM01
        experiment_id,
        item_id
    from {{ ref('stg_judge__score_log') }}
    where segment is not null and text_hash is null and skip_reason is null
    group by {{ call }}
    having min(segment) <> max(segment)
),

newest as (
    select
        {{ row_hash(same_try) }} as try_key,
        max(judged_at) as judged_at
    from {{ ref('stg_judge__score_log') }} as scores
    where {{ quote_text(setting('judge_repeats')) }} = 'latest' and skip_reason is null
    group by {{ row_hash(same_try) }}
),

placed as (
    select
        scores.*,
        scales.is_misfit,
        scores.is_unfinished and scores.judged_at < finished.finished_at as is_run_again,
        scores.judged_at < newest.judged_at as is_replaced,
        case when reused_ids.item_id is null then scores.item_id else concat_ws('/', scores.segment, scores.item_id) end as own_id,
        runs.run_id as own_run_id,
        runs.is_latest_run is not false as is_latest_run,
        listed.text_hash as listed_hash,
        listed.failed_rules as listed_rules,
        {% for column in carried_columns() %}
            listed.{{ column }} as listed_{{ column }},
        {% endfor %}
        {% for detail in item_details() %}
            listed.{{ detail }} as listed_{{ detail }},
        {% endfor %}
        coalesce(scores.occurred_at, listed.occurred_at) as traffic_at,
        coalesce(scores.own_low, scales.low) as low,
        coalesce(scores.own_high, scales.high) as high,
        coalesce({{ criterion_setting('lower_is_better', 'scores.criterion') }}, scores.lower_is_better, scales.lower_is_better)
            as is_turned,
        -- A harness's own threshold is on the scale of its scores.
        coalesce(
            {{ criterion_setting('pass_threshold', 'scores.criterion') }},
            {{ rescaled('scores.pass_threshold', no_text(), 'coalesce(scores.lower_is_better, scales.lower_is_better)') }},
            {{ number_setting('judge_pass_threshold') }}
        ) as pass_mark,
        scores.error_cause is not null
        or coalesce(scores.reads_as_error and scores.given_score <= coalesce(scores.own_low, scales.low), false) as has_failed
    from {{ ref('stg_judge__score_log') }} as scores
    left join {{ ref('stg_judge__scales') }} as scales on scores.criterion = scales.criterion
    left join {{ ref('stg_judge__items') }} as listed on listed.status = 'used' and {{ same_keys('scores', 'listed', item_keys()) }}
    left join finished on {{ same_keys('scores', 'finished', ['experiment_id', 'model', 'item_id']) }}
    left join reused_ids on {{ same_keys('scores', 'reused_ids', ['experiment_id', 'item_id']) }}
    left join newest on newest.try_key = {{ row_hash(same_try) }}
    left join {{ ref('int_judge__runs') }} as runs
        on
            {{ same_keys('scores', 'runs', ['experiment_id', 'model'] + contract_keys()) }}
            and coalesce(scores.run_id, 'unknown') = runs.run_id
),

-- A check with a negative weight is a penalty, so to meet it is the worst score.
scaled as (
    select
        *,
        case
            when has_failed or (is_misfit and own_low is null) then null
            when weight < 0 then 1 - {{ rescaled('given_score', 'score_word', 'false', 'low', 'high') }}
            else {{ rescaled('given_score', 'score_word', 'is_turned', 'low', 'high') }}
        end as rescaled_score,
        -- A score a little past the bad end may be meant, as rubrics with penalties give such. 0 and -1 are how harnesses write a failure.
        case
            when not has_failed and given_score not in (0, -1)
                then case when is_turned then high - given_score else given_score - low end / (high - low)
        end as face_value
    from placed
),

with_latest as (
    select
        *,
        {{ latest_text_hash('scaled', call) }} as latest_hash,
        {{ latest_text_hash('scaled', call, of_same_texts=true) }} as latest_placed_hash
    from scaled
    where judgment_id is not null
),

numbered as (
    select
        *,
        cast(null as {{ string_type() }}) as latest_hash,
        cast(null as {{ string_type() }}) as latest_placed_hash,
        {{ has_other_texts('text_hash', 'listed_hash') }} as is_stale,
        1 as delivery
    from scaled
    where judgment_id is null

    union all

    -- Of one call's deliveries, the earliest with a score counts. The other terms make row order irrelevant.
    select
        *,
        -- Where judge_items lacks the item, its latest call tells which texts are current. It always does for placed columns.
        {{ has_other_texts('text_hash', 'coalesce(listed_hash, latest_hash)') }}
        or {{ has_other_texts('text_hash', 'latest_placed_hash') }} as is_stale,
        row_number() over (
            partition by {{ call }}, own_id, trial, judgment_id
            order by
                skip_reason nulls first, rescaled_score is null, judged_at nulls last, given_score nulls last, unreadable nulls first,
                {% set details = ['unreadable_value', 'prompt_id', 'rationale', 'text_hash', 'served_model_id', 'cost_usd'] %}
                {% set details = details + ['prompt_text_id', 'is_unfinished', 'traffic_at', 'judge_confidence', 'is_tuned_on'] %}
                {% set details = details + item_details()[1:] + item_traits() + item_texts() + reported_columns() + suite_columns() %}
                {% set details = details + group_marks() + carried_columns() | list %}
                {{ details | join(' nulls last, ') }} nulls last
        ) as delivery
    from with_latest
),

classified as (
    select
        *,
        case
            when skip_reason is not null or is_stale or is_run_again or is_replaced then 'skipped'
            when item_id is null then 'rejected'
            when delivery > 1 then 'duplicate'
            when rescaled_score is not null then 'used'
            when reports_failure and given_score is null then 'floor'
            when has_failed then 'judge_error'
            when is_misfit and given_score is not null then 'rejected'
            when {{ lists('unreadable', "'score'") }} and lower(trim(unreadable_value)) <> 'error' then 'rejected'
            else 'judge_error'
        end as status
    from numbered
),

contracts as (
    select
        *,
        {{ stable_id(contract_keys()) }} as contract_id
    from (select distinct {{ contract_keys() | join(', ') }} from {{ ref('stg_judge__score_log') }}) as names
)

select
    scores.experiment_id,
    {{ contract_columns('contracts') }},
    {{ qualified('scores', ['model', 'criterion', 'prompt_id', 'judged_at', 'served_model_id', 'cost_usd'] + item_traits()) }},
    scores.own_id as item_id,
    scores.own_run_id as run_id,
    {{ qualified('scores', ['trial', 'weight', 'item_name', 'is_code', 'is_latest_run']) }},
    scores.text_hash is not null as is_own_call,
    {{ qualified('scores', item_texts() + ['rationale']) }},
    {% for detail in item_details() %}
        coalesce(scores.listed_{{ detail }}, scores.{{ detail }}) as {{ detail }},
    {% endfor %}
    {{ qualified('scores', ['prompt_text_id', 'is_unfinished', 'judge_confidence', 'is_tuned_on'] + group_marks()) }},
    scores.traffic_at as occurred_at{{ and_carried('coalesce(scores.%s, scores.listed_%s)') }},
    scores.rescaled_score as score,
    case when scores.status = 'judge_error' and scores.face_value between -3 and 0 then scores.face_value end as stray_score,
    scores.pass_mark,
    {{ qualified('scores', ['given_score'] + reported_columns()) }},
    {{ rules_in_scope('greatest(scores.failed_rules, scores.listed_rules)', 'scores.experiment_id') }} as failed_rules,
    case when scores.judgment_id is null then scores.filename end as filename,
    scores.reader_note,
    scores.status,
    case
        when scores.is_run_again then 'score.run_again'
        when scores.is_replaced then 'call.replaced'
        when scores.status = 'skipped' then coalesce(scores.skip_reason, 'call.stale')
        when scores.item_id is null then 'score.no_id'
        when scores.status = 'duplicate' then 'call.delivered_already'
        when scores.status = 'floor' then 'call.floor'
        when scores.status = 'used' then {{ unreadable_reason('judge_score_log', 'scores.unreadable') }}
        when scores.status = 'rejected' and scores.is_misfit and scores.given_score is not null
            then {{ message('score.misfit', subject="coalesce(nullif(scores.criterion, 'default'), 'the log')") }}
        when scores.status = 'rejected' then 'score.no_number'
        when scores.given_score is null then 'score.empty'
        when scores.has_failed then 'score.failed'
        else 'score.off_scale'
    end as reason,
    case
        when scores.item_id is null then 'the score ' || {{ double_text('scores.given_score') }}
        when scores.error_cause is not null then scores.error_cause
        when scores.status in ('judge_error', 'rejected') and scores.given_score is not null
            then {{ double_text('scores.given_score') }}
        else scores.unreadable_value
    end as offending_value
from classified as scores
inner join contracts on {{ same_keys('scores', 'contracts', contract_keys()) }}
