{{ config(materialized='ephemeral') if is_left_out(['panels']) }}
{{ config(meta={'empty_without': ['int_judge__panel_pairs']}) }}

select
    panel_id,
    {{ matchup_keys() | join(', ') }},
    pair_id,
    score_B,
    case when floor_score is not null then 'floor' when score_B is not null then 'judge' end as scored_by,
    votes,
    for_b as votes_B,
    for_a as votes_A,
    prompt_id,
    segment,
    judged_at,
    occurred_at
from {{ ref('int_judge__panel_pairs') }}
