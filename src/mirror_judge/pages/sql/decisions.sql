{% import '_shared.sql' as shared with context %}
-- Best first. Under a judge or for one decision, a row need not be the primary one.
with decisions as (
    select
        *,
        candidate_model = model_b as is_b,
        if(candidate_model = 'unknown', if(is_b, 'model B', 'model A'), candidate_model) as candidate,
        if(incumbent_model = 'unknown', if(is_b, 'model A', 'model B'), incumbent_model) as incumbent
    from judge_decisions as d
    where {% if 'only' in has %}comparison_id = $only{% else %}{{ shared.chosen('d', candidate=['candidate_model']) }}{% endif %}
    {% if 'only' not in has and 'judge' in has %}
    qualify row_number() over (
        partition by experiment_id, criterion, least(model_a, model_b), greatest(model_a, model_b), contract_id order by is_primary desc, comparison_id
    ) = 1
    {% elif 'only' not in has %}and is_primary{% endif %}
)

select
    experiment_id, criterion, candidate, incumbent, {{ shared.for_candidate('winrate_B') }}, scored_pairs, decision, is_ready_to_ship,
    is_candidate_worse, blocking_gates, basis, {{ shared.judge_name('decisions') }} as judge, is_primary, headline, report, next_step, caveats,
    concat_ws(', ', candidate || ' against ' || incumbent, nullif(criterion, 'default')) as label, comparison_id, contract_id
from decisions
order by is_ready_to_ship desc, decision = 'insufficient_data' asc, winrate desc nulls last, experiment_id asc, comparison_id asc
