{% import '_shared.sql' as shared with context %}
with named as (
    select experiment_id, criterion, judge_model_id, model_a, model_b from judge_decisions
    union select experiment_id, criterion, judge_model_id, model_a, model_b from judge_queue
    union select experiment_id, criterion, judge_model_id, model, model from judge_score_summary
    union select experiment_id, criterion, judge_model_id, model, model from judge_score_queue
),

within as (from named {% if 'experiment' in has %}where experiment_id = $experiment{% endif %})

select
    (select list(distinct experiment_id order by experiment_id) from named) as experiment,
    list(distinct criterion order by criterion) as criterion,
    list(distinct judge_model_id order by judge_model_id) as judge,
    list_sort(list_distinct(list(model_a) || list(model_b))) as candidate,
    coalesce(bool_or({{ shared.chosen('within', false, ['model_a', 'model_b']) }} {% if 'judge' in has %}and judge_model_id = $judge{% endif %}), false) as has_match
from within
