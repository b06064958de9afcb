{% import '_shared.sql' as shared with context %}
-- In the order of their launches. Under a judge or for one decision, a row need not be the primary one. A judge's older rubrics come last, however they rate.
with decisions as (
    select
        *,
        if(candidate_model = 'unknown', 'model ' || candidate_side, candidate_model) as candidate,
        if(incumbent_model = 'unknown', if(candidate_side = 'B', 'model A', 'model B'), incumbent_model) as incumbent
    from judge_decisions as d
    left join (select contract_id, last_used_at from judge_contracts) using (contract_id)
    left join (select experiment_id, candidate_model, incumbent_model, answer_rank as launch_rank, verdict, obstacle from judge_launches)
        using (experiment_id, candidate_model, incumbent_model)
    where {% if 'only' in has %}comparison_id = $only{% else %}{{ shared.chosen('d', candidate=['model_a', 'model_b']) }}{% endif %}
    {% if 'only' not in has and 'judge' in has %}
    qualify row_number() over (
        partition by experiment_id, criterion, least(model_a, model_b), greatest(model_a, model_b), contract_id order by is_primary desc, comparison_id
    ) = 1
    {% elif 'only' not in has %}and is_primary{% endif %}
)

select
    experiment_id, criterion, candidate, incumbent, candidate_model, incumbent_model, winrate, winrate_low, winrate_high, scored_pairs, decision, is_ready_to_ship,
    is_candidate_worse, blocking_gates, basis, {{ shared.judge_name('decisions') }} as judge, is_primary, headline, report, next_step, caveats,
    concat_ws(', ', nullif(experiment_id, 'default'), nullif(criterion, 'default'), candidate || ' against ' || incumbent,
        if(is_primary, null, 'by ' || judge)) as label, comparison_id, contract_id,
    answer_rank, winning_model, verdict, obstacle, lack
from decisions
order by {% if 'candidate' in has %}candidate_model = $candidate desc,{% endif %} row_number() over (
    partition by experiment_id, criterion, least(model_a, model_b), greatest(model_a, model_b)
    order by is_primary desc, last_used_at desc nulls last, rubric_version desc, comparison_id
), launch_rank, answer_rank
