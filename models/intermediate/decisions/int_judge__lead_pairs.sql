-- The pairs of those decisions, with the candidate's score.
{{ config(materialized='view', meta={'empty_without': ['int_judge__leads']}) }}

select
    leads.decision_id,
    leads.is_candidate_b,
    {{ qualified('pairs', pool_pair_keys() + matchup_keys() + ['prompt_id', 'scored_by']) }},
    {{ for_candidate('leads.is_candidate_b', 'pairs.score_B') }} as score
from {{ ref('int_judge__pool_pairs') }} as pairs
inner join {{ ref('int_judge__leads') }} as leads on pairs.pool_id = leads.pool_id
