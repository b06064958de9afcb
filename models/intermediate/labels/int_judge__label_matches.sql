-- Each label, once for every pair or item that it describes. An item's model is in model_a.
with judged_pairs as (
    select distinct
        nullif(experiment_id, 'default') as experiment_id,
        nullif(model_a, 'unknown') as model_a,
        nullif(model_b, 'unknown') as model_b,
        pair_id as unit_id
    from {{ ref('judge_pair_verdicts') }}
    where pair_id in (select labels.unit_id from {{ ref('stg_judge__labels') }} as labels)
),

judged_items as (
    select distinct
        nullif(experiment_id, 'default') as experiment_id,
        nullif(model, 'unknown') as model,
        nullif(criterion, 'default') as criterion,
        item_id as unit_id
    from {{ ref('int_judge__items') }}
    where item_id in (select labels.unit_id from {{ ref('stg_judge__labels') }} as labels)
),

of_pairs as (
    {{ matched_labels('pairwise', 'judged_pairs', ['experiment_id', 'model_a', 'model_b'], ['model_a', 'model_b']) }}
),

of_items as (
    {{ matched_labels('pointwise', 'judged_items', ['experiment_id', 'model', 'criterion'], ['model']) }}
)

select * from of_pairs
union all
select * from of_items
