-- What people say of each case, with their comments.
select
    labels.experiment_id, labels.criterion, labels.model_a, labels.model_b, labels.case_id,
    labels.human_score, labels.human_verdict, labels.is_targeted,
    coalesce(list(distinct given.comment order by given.comment) filter (given.comment <> ''), []) as comments
from int_judge__case_labels as labels
inner join int_judge__label_matches as given using (experiment_id, criterion, model_a, model_b, task, case_id)
where given.status = 'used'
group by all
