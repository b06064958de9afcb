-- What the calls behind each claim on pairs show: faults that could hide a loss, contradictions, and each order by itself.
{{ config(meta={'empty_without': ['int_judge__members']}) }}

with faults as (
    select
        comparison_key,
        count(*) filter (where pair_id is null) as calls_without_id,
        count(distinct case when fault = 'rival_verdict' then pair_id end) as pairs_with_rival_verdicts,
        count(distinct case when contains(rival_attributes, 'length_') or contains(rival_attributes, 'format_') then pair_id end)
            as pairs_with_rival_styles,
        count(*) filter (where status = 'used' and probability_B is not null) as calls_with_probability,
        count(*) filter (where status = 'used' and (probability_B - 0.5e0) * ({{ score_of_side('winner') }} - 0.5e0) < 0)
            as calls_against_probability
    from {{ ref('int_judge__calls') }}
    where fault in ('no_pair_id', 'rival_verdict') or rival_attributes is not null or probability_B is not null
    group by comparison_key
),

-- One call cannot have been made in both orders. A real judge would also flip now and then.
flipless as (
    select
        comparisons.comparison_key,
        slots.complete_pairs
    from {{ ref('judge_position_bias') }} as slots
    inner join {{ ref('int_judge__comparisons') }} as comparisons on slots.comparison_id = comparisons.comparison_id
    where slots.flip_rate = 0
),

copied_pairs as (
    select
        flipless.comparison_key,
        flipless.complete_pairs
    from {{ ref('int_judge__calls') }} as calls
    inner join flipless on calls.comparison_key = flipless.comparison_key
    where calls.status = 'used' and calls.judgment_id is not null
    group by flipless.comparison_key, flipless.complete_pairs, calls.pair_id, calls.judgment_id
    having min(calls.presentation_order) <> max(calls.presentation_order)
),

copies as (
    select comparison_key from copied_pairs
    group by comparison_key
    having count(*) >= 0.9e0 * max(complete_pairs)
),

untried as (
    select
        {{ (rivalry_keys() + ['contract_id']) | join(', ') }},
        count(*) filter (where fate = 'lost') as lost_pairs,
        count(*) filter (where fate = 'waived') as waived_pairs,
        count(*) filter (where fate = 'not_reached') as not_reached_pairs
    from {{ ref('int_judge__untried_pairs') }}
    group by {{ (rivalry_keys() + ['contract_id']) | join(', ') }}
),

-- A panel's members count alike.
members as (
    select
        members.*,
        {{ qualified('standings', ['one_model', 'other_model']) }},
        if(members.contract_id = 'ensemble', 1, standings.total_pairs) as weight
    from {{ ref('int_judge__members') }} as members
    inner join {{ ref('int_judge__standings') }} as standings on members.comparison_id = standings.comparison_id
)

select
    {% for count in [
        'calls_without_id', 'pairs_with_rival_verdicts', 'pairs_with_rival_styles', 'calls_with_probability', 'calls_against_probability',
    ] %}
        coalesce(sum(faults.{{ count }}), 0) as {{ count }},
    {% endfor %}
    {% for fate in ['lost', 'waived', 'not_reached'] %}
        coalesce(max(untried.{{ fate }}_pairs), 0) as {{ fate }}_pairs,
    {% endfor %}
    max(comparisons.planned_pairs) as planned_pairs,
    min(comparisons.pairs_if_extended) as pairs_if_extended,
    count(copies.comparison_key) > 0 as has_copied_orders,
    sum(rates.used_calls) as used_calls,
    sum(rates.error_calls) as error_calls,
    {% for name, rate in [
        ('pair_tie_rate', 'rates.tie_rate'),
        ('naive_winrate_B_a_first', 'if(is_swapped, 1 - rates.naive_winrate_B_b_first, rates.naive_winrate_B_a_first)'),
        ('naive_winrate_B_b_first', 'if(is_swapped, 1 - rates.naive_winrate_B_a_first, rates.naive_winrate_B_b_first)'),
    ] %}
        sum(weight * {{ rate }}) / sum(weight + 0 * {{ rate }}) as {{ name }},
    {% endfor %}
    members.claim_id as faulted_id
from members
inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
inner join {{ ref('judge_winrates') }} as rates on members.comparison_id = rates.comparison_id
left join faults on comparisons.comparison_key = faults.comparison_key
left join copies on comparisons.comparison_key = copies.comparison_key
left join untried on {{ same_keys('members', 'untried', rivalry_keys() + ['contract_id']) }}
group by members.claim_id
