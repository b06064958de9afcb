-- Each row of the score log, and each checklist's total.
-- A cascade is one contract, and of its stages only the one with the last word on an item counts.
{{ config(materialized='view', meta={'empty_without': ['int_judge__logged_scores']}) }}
{% set shared = item_keys() + item_texts() + item_details() + group_marks() + carried_columns() | list + [
    'prompt_id', 'judged_at', 'prompt_text_id', 'occurred_at', 'pass_mark', 'failed_rules', 'segment', 'length', 'format', 'trial',
    'run_id', 'item_name', 'is_code', 'is_latest_run',
] %}
{% set of_a_call = item_traits() | reject('in', shared) | list + [
    'rationale', 'is_unfinished', 'filename', 'reader_note', 'offending_value', 'is_tuned_on', 'weight', 'stray_score', 'is_own_call',
] %}

select
    {{ qualified('calls', shared + of_a_call) }},
    coalesce(steps.cascade_id, calls.contract_id) as contract_id,
    coalesce(steps.cascade_name, calls.judge_model_id) as judge_model_id,
    case when steps.place is null then calls.rubric_version else 'cascade' end as rubric_version,
    coalesce(steps.cascade_hash, calls.prompt_template_hash) as prompt_template_hash,
    case when not steps.passes_on then calls.judge_model_id end as settled_by,
    -- Stages are not versions of one judge.
    case when steps.place is null or steps.place = steps.judge_count then calls.served_model_id end as served_model_id,
    coalesce(calls.cost_usd + steps.other_cost_usd, calls.cost_usd, steps.other_cost_usd) as cost_usd,
    case when steps.passes_on is not true then calls.score end as score,
    case when not steps.has_last_word then 'skipped' when steps.passes_on then 'judge_error' else calls.status end as status,
    case
        when not steps.has_last_word then 'score.other_stage'
        when steps.passes_on then 'score.passed_on'
        else calls.reason
    end as reason,
    calls.weight as weights_mark,
    false as is_total
from {{ in_view(ref('int_judge__logged_scores')) }} as calls
left join {{ in_view(ref('int_judge__score_steps')) }} as steps
    on calls.status in ('used', 'judge_error') and {{ same_keys('calls', 'steps', item_keys() + ['contract_id']) }}

union all

select
    {{ qualified('totals', shared) }},
    {{ nulls(of_a_call) }},
    {{ contract_columns('totals') }},
    null as settled_by,
    served_model_id,
    null as cost_usd,
    case when is_whole then score end as score,
    case when is_whole then 'used' else 'judge_error' end as status,
    null as reason,
    case when is_whole then weights_mark end as weights_mark,
    true as is_total
from {{ in_view(ref('int_judge__totals')) }} as totals
