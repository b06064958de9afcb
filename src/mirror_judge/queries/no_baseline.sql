select format('No baseline is named among {} scored models, so each two are compared. Name the present one in judge_baseline_models.', count(distinct model)) as message
from (select experiment_id, unnest([model_a, model_b]) as model from judge_score_comparisons where not has_baseline)
group by experiment_id
having count(distinct model) > 2
order by count(distinct model) desc
limit 1
