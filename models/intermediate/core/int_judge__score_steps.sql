-- Each item under each stage of a cascade that has tried it. A stage passes on what it is unsure of, or failed on.
-- Without a confidence, it is unsure of a score within a fifth of the scale from the pass mark.
{{ config(meta={'empty_without': ['int_judge__roster', 'int_judge__logged_scores']}) }}
{% set item = 'partition by ' ~ item_keys() | join(', ') %}
{% set stage = ['contract_id', 'place', 'judge_count', 'cascade_id', 'cascade_name', 'cascade_hash'] %}

with steps as (
    select
        {{ qualified('calls', item_keys()) }},
        {{ qualified('roster', stage) }},
        count(calls.score) > 0 as has_score,
        count(*) - count(calls.score) as error_calls,
        sum(calls.cost_usd) as cost_usd,
        roster.place < roster.judge_count and coalesce(
            avg(calls.judge_confidence + 0 * calls.score) < {{ number_setting('judge_escalation_confidence') }} - 1e-9,
            abs(avg(calls.score) - max(calls.pass_mark)) < 0.2e0 - 1e-9, true
        ) as passes_on
    from {{ ref('int_judge__logged_scores') }} as calls
    inner join {{ ref('int_judge__roster') }} as roster on {{ is_roster_entry('roster', 'calls', 'pointwise') }}
    where roster.is_stage and calls.status in ('used', 'judge_error')
    group by {{ qualified('calls', item_keys()) }}, {{ qualified('roster', stage) }}
),

ranked as (
    select
        *,
        row_number() over ({{ item }} order by passes_on asc, case when passes_on then -place else place end asc) = 1 as has_last_word
    from steps
)

select
    *,
    sum(case when not has_last_word then cost_usd end) over ({{ item }}) as other_cost_usd
from ranked
