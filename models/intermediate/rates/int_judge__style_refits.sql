-- The length fit and the balanced rate of those pools. Suspect pairs are left out, so that a refusal is never excused as short.
{{ config(meta={'empty_without': ['int_judge__refitted_pools']}) }}

with pairs as (
    select pairs.*
    from {{ ref('int_judge__pool_pairs') }} as pairs
    inner join {{ ref('int_judge__refitted_pools') }} as refitted on pairs.pool_id = refitted.pool_id
    left join {{ ref('int_judge__suspect_pairs') }} as suspects on {{ same_keys('pairs', 'suspects', pool_pair_keys()) }}
    where pairs.scored_by = 'judge' and suspects.pair_id is null
),

-- Beside pairs that have lengths, one without must not pass for a pair of equal lengths.
comparable as (
    select * from pairs
    qualify length_a + length_b > 0 or avg(if(length_a + length_b > 0, 1, 0)) over (partition by pool_id) < 0.1e0
),

figures as (
    {{ style_figures('pairs', 'comparable', 'score_B', 'pool_id', 'prompt_id') }}
)

select * from figures
