-- Each case's value in each column of judge_segments.
{{ config(meta={'empty_without': ['int_judge__case_details']}) }}

select
    {{ case_keys() | join(', ') }},
    cast(null as string) as segment_by,
    cast(null as string) as segment
from {{ ref('int_judge__case_details') }}
where false
{% for column, name in segment_columns().items() %}
    union all
    select
        {{ case_keys() | join(', ') }},
        {{ quote_text(name) }} as segment_by,
        {{ column }} as segment
    from {{ ref('int_judge__case_details') }}
    where side = 'A' and {{ column }} is not null
{% endfor %}
