{% import '_shared.sql' as shared with context %}
select if(side = 'A', part.model_a, part.model_b) as model, side, kind, count(distinct suspects.pair_id) as pairs, comparison_id
from {{ shared.parts() }} inner join judge_decisions as part using (comparison_id)
inner join judge_suspect_responses as suspects on {{ shared.same_case('part', 'suspects', ['model_a', 'model_b']) }}
semi join {{ shared.any_pairs() }} as judged on part.comparison_id = judged.comparison_id and suspects.pair_id = judged.pair_id
group by all
order by pairs desc, model asc, kind asc, comparison_id asc
