-- A level mean may hide a few disasters.
select
    comparison_id,
    case
        when is_firm_regression or (decision = 'B_better' and not is_oriented) then 'not_applicable'
        when {{ outnumbers('large_wins_A', 'large_wins_B', 'is_oriented') }} then 'block'
        else 'pass'
    end as status,
    'By half the scale or more, ' || {{ counted('large_wins_A', 'item') }} || ' fell and ' || {{ whole_number('large_wins_B') }} || ' rose.'
        as evidence,
    'Read the items that fell furthest.' as remedy,
    '' as caveat
from {{ ref('int_judge__score_outcomes') }}
