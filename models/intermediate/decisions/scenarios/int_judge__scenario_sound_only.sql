-- Suspect pairs are left out, as wins over a broken incumbent may hide a loss on the rest.
select
    pairs.decision_id,
    case when suspects.pair_id is null then pairs.score end as score,
    1e0 as weight,
    pairs.prompt_id as cluster,
    suspects.pair_id is not null as is_touched
from {{ ref('int_judge__lead_pairs') }} as pairs
left join {{ ref('int_judge__suspect_pairs') }} as suspects on {{ same_keys('pairs', 'suspects', pool_pair_keys()) }}
where pairs.score is not null and pairs.pool_id in (select touched.pool_id from {{ ref('int_judge__suspect_pairs') }} as touched)
