-- A level mean may hide a few disasters, or a fall of the pass rate.
select
    comparison_id,
    case
        when is_firm_regression or (decision = 'B_better' and not is_oriented) then 'not_applicable'
        when {{ outnumbers('large_wins_A', 'large_wins_B', 'is_oriented') }} then 'block'
        when {{ outnumbers('lone_passes_A', 'lone_passes_B', 'is_oriented') }} then 'block'
        else 'pass'
    end as status,
    'By half the scale or more, ' || {{ counted('large_wins_A', 'item') }} || ' fell and ' || {{ whole_number('large_wins_B') }}
    || ' rose. ' || {{ whole_number('lone_passes_A') }} || ' went from pass to fail, and '
    || {{ whole_number('lone_passes_B') }} || ' the other way.' as evidence,
    'Read the items that fell furthest.' as remedy,
    '' as caveat
from {{ ref('int_judge__score_outcomes') }}
