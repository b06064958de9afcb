-- The pairs of each pool that have a suspect response, or the same one twice. The sides are the pool's.
{{ config(meta={'empty_without': ['int_judge__suspects']}) }}

select
    pairs.pool_id,
    pairs.is_swapped,
    pairs.pair_id,
    max(case when (suspects.side = 'A') <> pairs.is_swapped then suspects.kind end) as kind_a,
    max(case when (suspects.side = 'B') <> pairs.is_swapped then suspects.kind end) as kind_b
from {{ ref('int_judge__pool_pairs') }} as pairs
inner join {{ ref('int_judge__suspects') }} as suspects on {{ is_case_of_pair('suspects', 'pairs') }}
where pairs.scored_by = 'judge'
group by pairs.pool_id, pairs.is_swapped, pairs.pair_id
