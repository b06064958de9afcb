-- The candidate must not lack a criterion that the baseline has.
with outcomes as (
    select
        *,
        if(items_B = 0, model_b, model_a) as lacking
    from {{ ref('int_judge__score_outcomes') }}
),

owned as (
    select distinct
        experiment_id,
        model,
        criterion
    from {{ ref('int_judge__items') }}
),

near as (
    select
        outcomes.comparison_id as near_id,
        min(owned.criterion) as near_name
    from outcomes
    inner join owned on outcomes.experiment_id = owned.experiment_id and outcomes.lacking = owned.model
    where outcomes.lack = 'no_score' and levenshtein(lower(outcomes.criterion), lower(owned.criterion)) <= length(outcomes.criterion) / 4
    group by outcomes.comparison_id
)

select
    comparison_id,
    if(lack = 'no_score', 'block', 'pass') as status,
    if(lack = 'no_score', lacking || ' has no ' || criterion || ' score.' || coalesce(' It has ' || near_name || '.', ''), 'Both have it.')
        as evidence,
    if(near_name is null, 'Score it for both models. If it was dropped on purpose, waive criteria.', 'Give the criterion one name.')
        as remedy,
    '' as caveat
from outcomes
left join near on outcomes.comparison_id = near.near_id
