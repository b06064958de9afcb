-- The total of each checklist, as one more score of the item: the points earned over those that could be.
{{ config(meta={'empty_without': ['int_judge__logged_scores']}) }}
{% set answer = ['experiment_id', 'model', 'item_id', 'judge', 'version', 'trial', 'run_id'] | join(', ') %}

with checks as (
    select
        calls.*,
        coalesce(steps.cascade_name, calls.judge_model_id) as judge,
        case when steps.place is null then calls.rubric_version else 'cascade' end as version,
        case when steps.passes_on is not true then calls.score end as settled_score
    from {{ ref('int_judge__logged_scores') }} as calls
    left join {{ ref('int_judge__score_steps') }} as steps on {{ same_keys('calls', 'steps', item_keys() + ['contract_id']) }}
    where calls.weight is not null and calls.status in ('used', 'judge_error') and steps.has_last_word is not false
),

-- Repeats of a check share its weight. Rows that differ in weight are checks of their own.
shares as (
    select
        *,
        case
            when min(weight) over criterion_rows <> max(weight) over criterion_rows then 1e0 + 0 * settled_score
            when count(settled_score) over criterion_rows > 0
                then 1e0 * cast(settled_score is not null as int) / count(settled_score) over criterion_rows
        end as share,
        -- A judge's criteria may each have a prompt of their own.
        min(prompt_template_hash) over judge_rows as first_hash,
        max(prompt_template_hash) over judge_rows as last_hash
    from checks
    window
        criterion_rows as (partition by {{ answer }}, criterion),
        judge_rows as (partition by experiment_id, model, judge, version, run_id)
),

answers as (
    select
        {{ answer }},
        min(case when first_hash = last_hash then first_hash else left(md5(first_hash || last_hash), 12) end) as prompt_template_hash,
        count(distinct criterion) > 1 or min(weight) <> max(weight) as is_checklist,
        count(distinct criterion) as parts,
        count(*) - count(share) as failed_parts,
        max(weight) > 0 as has_points,
        -- A penalty's score has been turned round, so that 1 is best.
        sum(share * weight * case when weight < 0 then 1 - settled_score else settled_score end)
        / nullif(sum(share * greatest(weight, 0)), 0) as score,
        sum(share * weight * {{ draw_of_text('criterion') }}) as weights_mark,
        {% for column in
            ['prompt_id', 'item_name', 'prompt_text_id', 'judged_at', 'occurred_at', 'failed_rules', 'served_model_id', 'segment']
            + ['length', 'format'] + item_details() + item_texts() + group_marks() %}
            {{ max_of(column) }} as {{ column }},
        {% endfor %}
        bool_and(is_code) as is_code{{ and_carried(smallest('%s')) }},
        bool_or(is_latest_run) as is_latest_run
    from shares
    group by {{ answer }}
),

compared as (
    select
        *,
        judge as judge_model_id,
        version as rubric_version,
        bool_or(is_checklist) over (partition by experiment_id, judge, version) as has_checklists,
        failed_parts = 0 and parts = max(parts) over (partition by experiment_id, item_id, judge, version, is_latest_run) as is_whole
    from answers
)

select
    *,
    {{ stable_id(contract_keys()) }} as contract_id,
    'total' as criterion,
    {{ pass_threshold("'total'") }} as pass_mark
from compared
where
    has_checklists and has_points
    and experiment_id not in (
        select own.experiment_id from {{ ref('int_judge__logged_scores') }} as own
        where own.criterion = 'total'
    )
