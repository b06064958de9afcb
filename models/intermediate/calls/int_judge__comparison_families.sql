-- The comparisons that have pairs, with the families of their judge and models.
select
    comparisons.*,
    judges.family as judge_family,
    side_a.family as family_a,
    side_b.family as family_b,
    {{ is_same_family('judges.family', 'side_a.family') }} or {{ is_same_family('judges.family', 'side_b.family') }} as is_same_family,
    {{ own_family_side('judges.family', 'side_a.family', 'side_b.family') }} as own_side
from {{ ref('int_judge__comparisons') }} as comparisons
inner join {{ ref('int_judge__families') }} as judges on comparisons.judge_model_id = judges.name
inner join {{ ref('int_judge__families') }} as side_a on comparisons.model_a = side_a.name
inner join {{ ref('int_judge__families') }} as side_b on comparisons.model_b = side_b.name
where comparisons.comparison_id in (select winrates.comparison_id from {{ ref('judge_winrates') }} as winrates)
