-- Each segment's part of each day of a series, on the series' scale.
{{ config(meta={'empty_without': ['int_judge__series_days']}) }}

select
    {{ qualified('days', ['series_id', 'day', 'era', 'bridge_variance']) }},
    {{ qualified('cells', ['segment_by', 'segment']) }},
    sum(cells.cases) as cases,
    sum(cells.size) as size,
    days.intercept + days.slope * sum(cells.points) / sum(cells.cases) as mean,
    power(days.slope, 2) * greatest(0, sum(cells.squares) / sum(cells.cases) - power(sum(cells.points) / sum(cells.cases), 2)) as variance
from {{ ref('int_judge__series_days') }} as days
inner join {{ ref('int_judge__cells') }} as cells on {{ same_keys('days', 'cells', ['series_id', 'day']) }}
group by {{ qualified('days', ['series_id', 'day', 'era', 'bridge_variance', 'intercept', 'slope']) }}, cells.segment_by, cells.segment
