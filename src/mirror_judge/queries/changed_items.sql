-- The first cases of each launch that broke, were fixed or fell, each once. The reason is the judge's, where texts are kept.
with items as (
    select
        changes.launch_id,
        changes.experiment_id,
        changes.change,
        changes.item_id,
        min(changes.item_name) as item_name,
        string_agg(distinct changes.criterion, ', ' order by changes.criterion) as criteria,
        min(changes.change_rank) as change_rank,
        min_by(cases.prompt, changes.change_rank) as prompt,
        min_by(list_filter(
            from_json(cases.rationales, '[{"verdict": "varchar", "rationale": "varchar"}]'),
            lambda one: changes.change = 'fell' or one.verdict = if(changes.change = 'broke', 'fail', 'pass')
        )[1].rationale, changes.change_rank) as rationale
    from judge_changed_items as changes
    left join judge_cases as cases
        on
            changes.experiment_id = cases.experiment_id and changes.criterion = cases.criterion and changes.item_id = cases.item_id
            and changes.candidate_model = cases.model
    where changes.change in ('broke', 'fixed', 'fell') and changes.criterion = coalesce(?, changes.criterion)
    group by changes.launch_id, changes.experiment_id, changes.change, changes.item_id
)

select
    * exclude (change_rank),
    count(*) over (partition by launch_id, change) as items_with_change
from items
qualify row_number() over (partition by launch_id, change order by change_rank) <= 100
order by launch_id, change_rank
