-- The lead must not rest on responses that are empty, canned, cut off, copied or the same on both sides.
with claims as (
    {{ doubted_claims(['sound_responses']) }}
),

sides as (
    select
        rates.pool_id,
        if(rates.is_candidate_b, pairs.kind_b, pairs.kind_a) as own,
        if(rates.is_candidate_b, pairs.kind_a, pairs.kind_b) as other
    from {{ ref('int_judge__suspect_pairs') }} as pairs
    inner join {{ ref('int_judge__decision_rates') }} as rates on pairs.pool_id = rates.pool_id
),

kinds as (
    select
        pool_id,
        case when own = other then 'both' when own is not null then 'candidate' else 'incumbent' end as whose,
        coalesce(own, other) as kind,
        count(*) as pairs
    from sides
    group by pool_id, case when own = other then 'both' when own is not null then 'candidate' else 'incumbent' end, coalesce(own, other)
),

counts as (
    select
        pool_id as counted_pool_id,
        {% set finding = whole_number('pairs') ~ " || ' where ' || subject || " ~ flaw_text('kind') %}
        {{ joined(finding, ', ', '-pairs') }} as findings,
        cast(sum(if(whose = 'candidate', pairs, 0)) as bigint) as own_pairs,
        cast(sum(if(whose = 'incumbent', pairs, 0)) as bigint) as other_pairs,
        sum(if(kind = 'identical', 0, pairs)) as flawed_pairs
    from kinds
    inner join (
        values ('both', 'both are '), ('candidate', 'that of the candidate is '), ('incumbent', 'that of the incumbent is ')
    ) as subjects (side, subject) on whose = side
    group by pool_id
)

select
    comparison_id,
    goal,
    case
        when findings is null then 'pass'
        when has_lead and not holds then 'block'
        when goal = 'better' then if(has_lead, 'pass', 'not_applicable')
        -- A tie is no doubt of a claim to be as good, so here the faults themselves are counted.
        when {{ outnumbers('own_pairs', 'other_pairs', 'true') }} then 'block'
        when 2 * flawed_pairs > judged_pairs then 'block'
        else 'pass'
    end as status,
    coalesce(
        'Pairs with suspect responses: ' || findings || '.'
        || coalesce(' Without its wins among them, ' || candidate || ' wins ' || {{ rate_text('doubted_rate') }} || '.', ''),
        'No response is suspect, as far as the inputs show.'
    ) as evidence,
    'Read the pairs in judge_suspect_responses, and generate them again. If a model really answers so, waive responses.' as remedy,
    case when holds or not has_lead then 'Pairs with suspect responses: ' || findings || '.' end as caveat
from claims
left join counts on claims.pool_id = counts.counted_pool_id
