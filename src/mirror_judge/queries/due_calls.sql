-- The queued calls to make now. Under a plan, each launch takes its next look: $first_look pairs, then a quarter more each time.
-- A launch that has stopped only finishes the pairs that it has reached.
with queued as (
    select
        *, least(model_a, model_b) as one_model, greatest(model_a, model_b) as other_model,
        greatest(0, ceil(ln(place / $first_look) / ln(1.25) - 1e-9)) as look
    from read_parquet($queue)
    where if($models is null, has_texts, [model_a, model_b] = $models and is_ungenerated = false)
),

stopped as (
    select unnest(from_json($stopped, '[{"experiment_id": "varchar", "one_model": "varchar", "other_model": "varchar", "reached_pairs": "bigint"}]'), recursive := true)
)

select queued.*, if($has_plan, listed_pairs, null) as planned_pairs
from queued left join stopped using (experiment_id, one_model, other_model)
where reached_pairs is null or place <= last_place
qualify $takes_all or coalesce(look = min(look) over (partition by experiment_id, one_model, other_model), true)
