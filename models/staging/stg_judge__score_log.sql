{{ config(materialized=staging_materialization('judge_score_log')) }}

with typed as (
    {{ staged_input('judge_score_log') }}
)

select
    {% for key in ['experiment_id', 'model', 'criterion'] + contract_keys() %}
        coalesce({{ key }}, {{ unnamed(key) }}) as {{ key }},
    {% endfor %}
    item_id,
    coalesce(prompt_id, conversation, {{ prompt_text_id('prompt') }}) as prompt_id,
    {{ kept_texts(item_texts() + ['rationale']) }},
    case when prompt_varies is not true then {{ prompt_text_id('prompt') }} end as prompt_text_id,
    {{ item_detail_columns('typed') }},
    is_unfinished,
    segment,
    own_values,
    unsearched_columns,
    case when rationale is not null and {{ stops_mid_sentence('rationale') }} then true end as has_cut_rationale,
    content_id,
    coalesce(length, cast(length(answer) as bigint)) as length,
    coalesce(format, {{ response_format('answer') }}) as format,
    position_randomized,
    score_with_reference,
    few_shot_count,
    skip_reason,
    judgment_id,
    judged_at,
    occurred_at,
    -- A similarity of 1.0000000000000002 is 1.
    case when abs(score - round(score)) < 1e-6 then round(score) + 0e0 else score end as given_score,
    score_word,
    case when scale_low < scale_high then scale_low end as own_low,
    case when scale_low < scale_high then scale_high end as own_high,
    lower_is_better,
    pass_threshold,
    {{ broken_rules('answer', 'response', 'coalesce(length, length(answer))', 'failed_rule') }} as failed_rules,
    failed_rule is not null as reports_failure,
    judge_confidence,
    is_tuned_on,
    coalesce(trial, case when {{ has_match('try_number', '^[0-9]{1,3}$') }} then try_number end) as trial,
    coalesce({{ criterion_setting('weight') }}, weight) as weight,
    run_id,
    item_name,
    coalesce(scored_by = 'code', false) as is_code,
    case when {{ names_an_error('error_cause') }} then left(error_cause, 100) end as error_cause,
    case
        when coalesce(scored_by, '') <> 'code' and score <= 1
            then lower(error_note) in ('true', 'yes', '1') or {{ reads_as_error('coalesce(error_note, rationale)') }}
    end as reads_as_error,
    cascade_name,
    {{ own_text_hash('text_hash') }} as text_hash,
    served_model_id,
    cost_usd,
    filename,
    reader_note,
    {{ reported_columns() | join(', ') }},
    unreadable,
    unreadable_value{{ and_carried() }}
from typed
