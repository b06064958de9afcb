-- Where only some pairs were generated again, each counts its first texts. If no time says which those are, it counts its worst.
with generations as (
    select
        {{ qualified('leads', ['decision_id', 'pool_id', 'scored_pairs']) }},
        {{ qualified('members', ['is_swapped', 'comparison_id']) }},
        {{ qualified('generations', ['pair_id', 'first_judged_at']) }},
        {{ for_candidate('leads.is_candidate_b <> members.is_swapped', 'generations.score_B') }} as score
    from {{ ref('int_judge__leads') }} as leads
    inner join {{ ref('int_judge__decision_members') }} as members on leads.decision_id = members.decision_id
    inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
    inner join {{ ref('int_judge__generations') }} as generations on {{ same_keys('comparisons', 'generations', comparison_keys()) }}
    where generations.texts is not null and generations.score_B is not null
),

earliest as (
    select * from generations
    qualify
        count(*) over (partition by decision_id, comparison_id, pair_id) > 1
        and row_number() over (partition by decision_id, comparison_id, pair_id order by first_judged_at nulls first, score) = 1
),

firsts as (
    select
        {{ pool_pair_keys() | join(', ') }},
        avg(score) as score,
        count(*) over (partition by pool_id) < 0.9e0 * max(scored_pairs) as is_selective
    from earliest
    group by {{ pool_pair_keys() | join(', ') }}
)

select
    pairs.decision_id,
    coalesce(firsts.score, pairs.score) as score,
    1e0 as weight,
    pairs.prompt_id as cluster,
    firsts.pair_id is not null as is_touched
from {{ ref('int_judge__lead_pairs') }} as pairs
left join firsts on {{ same_keys('pairs', 'firsts', pool_pair_keys()) }}
where
    pairs.score is not null
    and pairs.pool_id in (
        select touched.pool_id from firsts as touched
        where touched.is_selective
    )
