-- No segment may be a firm regression.
select
    comparison_id,
    case
        when slice is null or is_firm_regression then 'not_applicable'
        when is_firm and (slice_difference < 0 or not is_oriented) then 'block'
        else 'pass'
    end as status,
    coalesce(
        'In the ' || slice || ', ' || model_b || ' scores ' || {{ plain_number('(high - low) * abs(slice_difference)') }}
        || if(slice_difference < 0, ' worse', ' better') || ' on ' || {{ counted('slice_items', 'item') }}
        || if(is_firm, '.', ', which may be chance.'),
        'There are no segments to compare.'
    ) as evidence,
    'Mend that segment, or accept the loss by waiving segments.' as remedy,
    '' as caveat
from {{ ref('int_judge__score_outcomes') }} as outcomes
left join {{ ref('int_judge__score_slices') }} as slices on outcomes.comparison_id = slices.sliced_id and slices.sliced_for = 'segments'
