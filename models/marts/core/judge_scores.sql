{{ config(meta={'empty_without': ['int_judge__items']}) }}
{% set keys = scoring_keys() %}

with centres as (
    select
        {{ keys | join(', ') }},
        avg(log_length) as log_length
    from {{ ref('int_judge__items') }}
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
        when items.score is null and coalesce(items.failed_rules, '') = '' then {{ message('item.all_errors') }}
        when items.log_length is null then {{ message('item.no_length') }}
        when verbosity.effect is null then {{ message('item.no_effect') }}
    end as reason,
    case when items.failed_rules <> '' then 'floor' when items.score is null then null when items.is_code then 'code' else 'judge' end
        as scored_by,
    items.score as judge_score,
    nullif(items.failed_rules, '') as failed_rules,
    case when items.trials > 1 then {{ passes('items.floored_score', 'items.pass_mark') }} else items.passed_trials = 1 end as has_passed,
    items.occurred_at,
    items.settled_by,
    items.is_tuned_on,
    cast(items.trials as bigint) as trials,
    cast(items.passed_trials as bigint) as passed_trials,
    items.weight,
    items.item_name,
    items.cost_usd{{ and_users_columns('items') }}
from {{ ref('int_judge__items') }} as items
left join centres on {{ same_keys('items', 'centres', keys) }}
left join {{ ref('judge_score_bias') }} as verbosity on {{ same_keys('items', 'verbosity', keys) }} and verbosity.bias = 'verbosity'
