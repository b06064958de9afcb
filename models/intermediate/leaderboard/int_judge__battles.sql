-- The scored pairs of each arena. A pair that the floor settled owes nothing to style.
{{ config(meta={'empty_without': ['int_judge__arenas']}) }}

select
    {{ qualified('pairs', scoring_keys() + ['comparison_id', 'model_a', 'model_b', 'pair_id', 'prompt_id', 'score_B']) }},
    {{ traffic_time('pairs') }} as happened_at,
    if(pairs.scored_by = 'floor', 0e0, {{ length_gap() }}) as x,
    if(pairs.scored_by = 'floor', 0, {{ format_gap() }}) as f
from {{ ref('judge_pair_verdicts') }} as pairs
inner join {{ ref('int_judge__arenas') }} as arenas on pairs.comparison_id = arenas.comparison_id
where pairs.score_B is not null
