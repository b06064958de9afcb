-- One contract and model for each day of a series: the oldest contract that scored half as many cases as any.
{{ config(meta={'empty_without': ['int_judge__cells']}) }}

with days as (
    select
        series_id,
        day,
        contract_id,
        model,
        started_at,
        {% for total in ['cases', 'size', 'points', 'squares', 'passed', 'floored'] %}
            sum({{ total }}) as {{ total }},
        {% endfor %}
        2 * sum(cases) >= max(sum(cases)) over (partition by series_id, day) as is_at_work
    from {{ ref('int_judge__cells') }}
    where segment_by = 'segment'
    group by series_id, day, contract_id, model, started_at
)

select * from days
qualify row_number() over (partition by series_id, day order by is_at_work desc, started_at asc, contract_id asc, cases desc, model asc) = 1
