{{ config(materialized='ephemeral') if is_left_out(['scores']) }}
{{ config(meta={'empty_without': ['int_judge__described_items']}) }}
{% set keys = scoring_keys() %}

with centres as (
    select
        {{ keys | join(', ') }},
        avg(log_length) as log_length
    from {{ ref('int_judge__described_items') }}
    where score is not null
    group by {{ keys | join(', ') }}
)

select
    items.experiment_id,
    {{ contract_columns('items') }},
    items.model,
    items.criterion,
    items.item_id,
    items.floored_score as score,
    items.human_score,
    case
        when items.failed_rules <> '' and verbosity.effect is not null then 0e0
        else {{ clip('(items.score - verbosity.effect * (items.log_length - centres.log_length))') }}
    end as length_adjusted_score,
    {{ qualified('items', ['used_calls', 'error_calls', 'judged_at', 'prompt_id'] + item_traits()) }},
    case
        when items.score is null and coalesce(items.failed_rules, '') = '' then 'Every call was a judge error.'
        when items.log_length is null then 'No adjusted score: the item has no length above zero.'
        when verbosity.effect is null then 'No adjusted score: judge_score_bias has no verbosity effect.'
    end as reason,
    case when items.failed_rules <> '' then 'floor' when items.score is not null then 'judge' end as scored_by,
    items.score as judge_score,
    nullif(items.failed_rules, '') as failed_rules,
    if(items.failed_rules <> '', false, {{ passes('items.score', 'items.pass_mark') }}) as has_passed,
    items.occurred_at,
    items.settled_by,
    items.is_tuned_on
from {{ ref('int_judge__described_items') }} as items
left join centres on {{ same_keys('items', 'centres', keys) }}
left join {{ ref('judge_score_bias') }} as verbosity on {{ same_keys('items', 'verbosity', keys) }} and verbosity.bias = 'verbosity'
