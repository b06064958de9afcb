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
    items.score,
    items.human_score,
    items.score - verbosity.effect * (items.log_length - centres.log_length) as length_adjusted_score,
    {{ qualified('items', ['used_calls', 'error_calls', 'judged_at', 'prompt_id'] + item_traits()) }},
    case
        when items.score is null then 'Every call was a judge error.'
        when items.log_length is null then 'No adjusted score: the item has no length above zero.'
        when verbosity.effect is null then 'No adjusted score: judge_score_bias has no verbosity effect.'
    end as reason
from {{ ref('int_judge__described_items') }} as items
left join centres on {{ same_keys('items', 'centres', keys) }}
left join {{ ref('judge_score_bias') }} as verbosity on {{ same_keys('items', 'verbosity', keys) }} and verbosity.bias = 'verbosity'
