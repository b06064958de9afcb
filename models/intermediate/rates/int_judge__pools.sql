-- The parts of each pool of pairs. A comparison or panel is a pool by itself. Where the same contract also
-- judged the models the other way round, a second pool holds both, and the decision rests on that one.
with sides as (
    select
        comparison_id,
        {{ (matchup_keys() + ['contract_id']) | join(', ') }}
    from {{ ref('int_judge__comparisons') }}
    where has_pairs

    union all

    select
        panel_id as comparison_id,
        {{ matchup_keys() | join(', ') }},
        'ensemble' as contract_id
    from {{ ref('int_judge__panel_pairs') }}
    group by panel_id, {{ matchup_keys() | join(', ') }}
    having max(votes) > 1
),

parts as (
    select
        own.comparison_id,
        twins.comparison_id as twin_id
    from sides as own
    left join sides as twins
        on
            {{ same_keys('own', 'twins', scoring_keys()) }}
            and own.model_a = twins.model_b and own.model_b = twins.model_a and own.model_a <> own.model_b
)

select
    parts.comparison_id || kinds.suffix as pool_id,
    parts.comparison_id,
    if(kinds.is_swapped, parts.twin_id, parts.comparison_id) as part_id,
    kinds.is_swapped,
    kinds.suffix <> '' or parts.twin_id is null as is_deciding
from parts
cross join (values ('', false), ('+', false), ('+', true)) as kinds (suffix, is_swapped)
where kinds.suffix = '' or parts.twin_id is not null
