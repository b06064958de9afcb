-- The first cases of each launch that broke, were fixed or fell, each once. The reason is the judge's, where texts are kept.
-- Where some criteria fell, only those count, except in the launches of $2.
with fallen as (
    select distinct experiment_id, model_a as incumbent_model, model_b as candidate_model, criterion, true as has_fallen
    from judge_score_comparisons
    where is_regression or is_likely_loss
),

changes as (
    select *, bool_or(abs(candidate_score - candidate_pass_rate) + abs(incumbent_score - incumbent_pass_rate) > 1e-9)
        over (partition by launch_id, criterion) as is_graded
    from judge_changed_items left join fallen using (experiment_id, incumbent_model, candidate_model, criterion)
    where criterion = coalesce($1, criterion)
    qualify has_fallen or list_contains($2::varchar[], launch_id) or count(has_fallen) over (partition by launch_id) = 0
),

items as (
    select
        changes.launch_id,
        changes.experiment_id,
        changes.change,
        changes.item_id,
        min(changes.item_name) as item_name,
        string_agg(distinct changes.criterion, ', ' order by changes.criterion) as criteria,
        bool_and(changes.is_graded) as is_graded,
        round(min(changes.candidate_score - changes.incumbent_score), 9) as score_change,
        min(changes.change_rank) as change_rank,
        min_by(cases.prompt, changes.change_rank) as prompt,
        min_by(list_filter(
            from_json(cases.rationales, '[{"verdict": "varchar", "rationale": "varchar"}]'),
            lambda one: changes.change = 'fell' or one.verdict = if(changes.change = 'broke', 'fail', 'pass')
        )[1].rationale, changes.change_rank) as rationale
    from changes
    left join judge_cases as cases
        on
            changes.experiment_id = cases.experiment_id and changes.criterion = cases.criterion and changes.item_id = cases.item_id
            and changes.candidate_model = cases.model
    where changes.change in ('broke', 'fixed', 'fell')
    group by changes.launch_id, changes.experiment_id, changes.change, changes.item_id
)

select
    * exclude (change_rank),
    count(*) over (partition by launch_id, change) as items_with_change
from items
qualify row_number() over (partition by launch_id, change order by change_rank) <= 100
order by launch_id, change_rank
