{{ config(meta={'empty_without': ['int_judge__panel_pairs']}) }}

select
    panel_id,
    {{ matchup_keys() | join(', ') }},
    pair_id,
    score_B,
    scored_by,
    votes,
    for_b as votes_B,
    for_a as votes_A,
    prompt_id,
    segment,
    judged_at,
    occurred_at
from {{ ref('int_judge__panel_pairs') }}
