-- A model on side B that meets several others, or whose name says that it is the present one.
select model_b from judge_decisions
where is_primary and candidate_model = model_b
group by experiment_id, model_b
qualify
    (count(distinct model_a) > 1 and count(*) = sum(count(*)) over (partition by experiment_id))
    or regexp_matches(model_b, '(?i)(^|[^a-z])(baseline|old|prod|production|control|current|incumbent)($|[^a-z])')
