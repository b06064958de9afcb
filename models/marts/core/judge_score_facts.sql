{% set keys = scoring_keys() + ['model'] %}

with items as (
    select * from {{ in_view(ref('judge_scores')) }}
    where score is not null
),

effects as (
    {{ design_effects('items', 'score', keys) }}
)

select
    items.experiment_id,
    {{ contract_columns('items') }},
    items.model,
    items.criterion,
    items.item_id,
    items.prompt_id,
    items.segment,
    cast(coalesce(items.occurred_at, items.judged_at) as date) as day,
    items.score,
    cast(items.passed_trials as {{ double_type() }}) / greatest(items.trials, 1) as passed,
    items.weight,
    items.length,
    items.cost_usd,
    effects.design_effect{{ and_users_columns('items', from_mart=true) }}
from items
inner join effects on {{ same_keys('items', 'effects', keys + ['prompt_id']) }}
