-- Each case's value in each column of judge_segments.
{{ config(meta={'empty_without': ['int_judge__case_values']}) }}

with entries as (
    select
        {{ case_keys() | join(', ') }},
        {{ each_entry('own_values') }} as entry
    from {{ ref('int_judge__case_values') }}
    where {{ flag_setting('judge_segments') }}
)

select
    {{ case_keys() | join(', ') }},
    {{ entry_name('entry') }} as segment_by,
    {{ entry_value('entry') }} as segment
from entries
where {{ is_listed(entry_name('entry'), 'judge_segments') }}
