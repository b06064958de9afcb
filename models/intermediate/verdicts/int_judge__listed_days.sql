-- The cases of judge_items and judge_pairs, and those that a log reports as failed without a call, with the day of their traffic
-- and any score that the floor gives them.
{% set score_B = floor_score('failed_rules_a', 'failed_rules_b') %}
{% set score = "case when failed_rules <> '' then 0e0 end" %}

with cases as (
    {% for source, case, floored, time, condition in [
        (ref('int_judge__listed_pairs'), pair_as_case('listed'), score_B, 'occurred_at', 'true'),
        (ref('int_judge__stored_calls'), pair_as_case('listed'), score_B, traffic_time('listed'), "status = 'floor'"),
        (ref('stg_judge__items'), item_as_case('listed'), score, 'occurred_at', "status = 'used'"),
        (ref('int_judge__score_calls'), item_as_case('listed'), score, traffic_time('listed'), "status = 'floor'"),
    ] %}
        select
            {{ case }},
            prompt_id,
            segment,
            {{ time }} as occurred_at,
            {{ floored }} as floor_score
        from {{ source }} as listed
        where {{ condition }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    {{ case_keys() | join(', ') }},
    coalesce(min(prompt_id), case_id) as prompt_id,
    min(segment) as segment,
    min(occurred_at) as occurred_at,
    cast(occurred_at as date) as day,
    min(floor_score) as floor_score
from cases
group by {{ case_keys() | join(', ') }}, cast(occurred_at as date)
