-- The deciding pools whose pairs are not simply one comparison's, so that its style figures will not do.
{{ config(meta={'empty_without': ['int_judge__pools']}) }}

select pools.pool_id
from {{ ref('int_judge__pools') }} as pools
left join {{ ref('judge_winrates') }} as own on pools.pool_id = own.comparison_id
left join {{ ref('int_judge__style_fits') }} as fits on pools.pool_id = fits.comparison_id
where
    pools.is_deciding
    and (own.comparison_id is null or own.floor_pairs > 0 or fits.pairs_with_lengths between 1 and own.scored_pairs - 1)

union distinct

select pools.pool_id
from {{ ref('int_judge__pools') }} as pools
inner join {{ ref('int_judge__comparisons') }} as own on pools.pool_id = own.comparison_id
inner join {{ ref('int_judge__suspects') }} as suspects on {{ same_keys('own', 'suspects', matchup_keys()) }}
where pools.is_deciding
