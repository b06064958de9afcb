-- The marks of each case that has any. Where its rows differ in an own column, `other_values` has another row's entries.
{% set has_side_input = only_if_set('judge_pairs') ~ ' or ' ~ only_if_set('judge_items') %}

with sightings as (
    select
        {{ pair_as_case('calls') }},
        own_values as logged,
        null as listed,
        has_cut_rationale,
        probability_B = 0.5e0 and winner <> 'tie' as has_even_odds
    from {{ ref('int_judge__classified_calls') }} as calls
    where status in ('used', 'judge_error') and (may_have_own_values or has_cut_rationale or probability_B = 0.5e0)

    union all

    select
        {{ item_as_case('calls') }},
        own_values as logged,
        null as listed,
        has_cut_rationale,
        null as has_even_odds
    from {{ ref('int_judge__score_calls') }} as calls
    where status in ('used', 'judge_error') and is_latest_run and (own_values is not null or has_cut_rationale)

    union all

    select
        {{ pair_as_case('pairs') }},
        null as logged,
        own_values as listed,
        {{ nulls(['has_cut_rationale', 'has_even_odds']) }}
    from {{ ref('int_judge__listed_pairs') }} as pairs
    where own_values is not null

    union all

    select
        {{ item_as_case('items') }},
        null as logged,
        own_values as listed,
        {{ nulls(['has_cut_rationale', 'has_even_odds']) }}
    from {{ ref('stg_judge__items') }} as items
    where status = 'used' and own_values is not null
),

cases as (
    select
        {{ case_keys() | join(', ') }},
        nullif(concat_ws(chr(30), max(logged), max(listed)), '') as own_values,
        case when min(logged) <> max(logged) then concat_ws(chr(30), min(logged), max(listed)) end as other_values,
        max(has_cut_rationale) as has_cut_rationale,
        max(has_even_odds) as has_even_odds
    from sightings
    group by {{ case_keys() | join(', ') }}
)

select
    {{ case_keys() | join(', ') }},
    if({{ has_side_input }}, {{ distinct_entries('own_values') }}, own_values) as own_values,
    other_values,
    has_cut_rationale,
    has_even_odds
from cases
