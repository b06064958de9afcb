{% import '_shared.sql' as shared with context %}
select
    * exclude (contract_id, prompt_template_hash),
    min(coalesce(rating_low, rating)) over () as least, max(coalesce(rating_high, rating)) over () as most, max(component) over () as components
from judge_leaderboard as l
where {{ shared.chosen('l') }}
order by component, answer_rank
