{% import '_shared.sql' as shared with context %}
select model_b as model, model_a as opponent, predicted_winrate_B as predicted, predicted_winrate_B_low as predicted_low,
    predicted_winrate_B_high as predicted_high, observed_winrate_B as observed, h.scored_pairs, is_misfit
from judge_head_to_head as h
inner join judge_leaderboard as own on {{ shared.same_case('h', 'own', ['contract_id']) }} and h.model_b = own.model
inner join judge_leaderboard as other on {{ shared.same_case('h', 'other', ['contract_id']) }} and h.model_a = other.model
where {{ shared.chosen('h', candidate=['model_b']) }} {% if 'candidate' not in has %}and (own.rank, own.model) < (other.rank, other.model){% endif %}
order by coalesce(is_misfit, false) desc, own.component, own.rank, own.model, other.rank, other.model
