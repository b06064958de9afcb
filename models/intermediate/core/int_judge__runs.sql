-- The runs of each model, in order. A run_id counts only where runs have times and share most of their items.
{{ config(meta={'empty_without': ['stg_judge__score_log']}) }}
{% set keys = ['experiment_id', 'model'] + contract_keys() %}

with scores as (
    select
        {{ keys | join(', ') }},
        coalesce(run_id, 'unknown') as run_id,
        {{ row_hash(['criterion', 'item_id']) }} as item_key,
        coalesce(judged_at, occurred_at) as made_at
    from {{ ref('stg_judge__score_log') }}
    where
        skip_reason is null
        and experiment_id in (
            select named.experiment_id from {{ ref('stg_judge__score_log') }} as named
            where named.run_id is not null
        )
),

models as (
    select
        experiment_id,
        model
    from scores
    group by experiment_id, model
    having
        count(distinct run_id) > 1 and count(distinct case when made_at is not null then run_id end) = count(distinct run_id)
        and 2 * count(distinct {{ row_hash(['run_id', 'item_key']) }}) > count(distinct run_id) * count(distinct item_key)
)

select
    {{ qualified('scores', keys) }},
    run_id,
    min(made_at) as started_at,
    row_number() over (partition by {{ qualified('scores', keys) }} order by min(made_at) desc, run_id desc) = 1 as is_latest_run
from scores
inner join models on {{ same_keys('scores', 'models', ['experiment_id', 'model']) }}
group by {{ qualified('scores', keys) }}, run_id
