-- What the inputs show of each response and its prompt. A pair has a row for each side, and an item one as side A.
{% set keys = matchup_keys() + ['pair_id'] %}
{% set details = ['prompt_text_id'] + pair_details() %}

with sources as (
    select
        {{ (keys + details) | join(', ') }},
        true as is_listed,
        cast(null as timestamp) as first_judged_at
    from {{ ref('int_judge__listed_pairs') }}

    union all

    select
        {{ (keys + details) | join(', ') }},
        false as is_listed,
        first_judged_at
    from {{ ref('int_judge__generations') }}
),

ranked as (
    select
        *,
        -- The present texts are those of judge_pairs, or else the latest.
        row_number() over (
            partition by {{ keys | join(', ') }}
            order by
                response_size_a is null asc, is_listed desc, first_judged_at desc nulls last,
                {{ details | reject('in', ['response_hash_a', 'response_hash_b']) | join(' asc nulls last, ') }} asc nulls last
        ) as place
    from sources
),

pairs as (
    select
        {% for detail in details %}
            min_by({{ detail }}, place) filter (
                where {{ 'place = 1' if 'flaw' in detail or 'unended' in detail else detail ~ ' is not null' }}
            ) as {{ detail }},
        {% endfor %}
        {{ keys | join(', ') }}
    from ranked
    group by {{ keys | join(', ') }}
),

any_text as (
    select count(response_size_a) > 0 as is_given from pairs
)

{% for side in 'ab' %}
    select
        {{ matchup_keys() | join(', ') }},
        'pairwise' as task,
        pairs.pair_id as case_id,
        '{{ side | upper }}' as side,
        pairs.prompt_text_id,
        pairs.response_hash_{{ side }} as response_hash,
        pairs.response_size_{{ side }} as response_size,
        pairs.opening_{{ side }} as opening,
        pairs.ending_{{ side }} as ending,
        pairs.is_unended_{{ side }} as is_unended,
        pairs.response_cost_usd_{{ side }} as response_cost_usd,
        pairs.latency_seconds_{{ side }} as latency_seconds,
        case
            -- Two blank cells are empty responses, unless the file leaves out all texts of some pairs.
            when pairs.is_blank and pairs.response_size_a is null and (pairs.prompt_text_id is not null or not any_text.is_given)
                then 'empty'
            else pairs.response_flaw_{{ side }}
        end as response_flaw
    from pairs
    cross join any_text

    union all
{% endfor %}

select
    {{ item_as_case('calls') }},
    'A' as side,
    {{ agreed('prompt_text_id') }} as prompt_text_id,
    {{ agreed('response_hash') }} as response_hash,
    max(response_size) as response_size,
    {{ agreed('opening') }} as opening,
    {{ agreed('ending') }} as ending,
    max(is_unended) as is_unended,
    avg(response_cost_usd) as response_cost_usd,
    avg(latency_seconds) as latency_seconds,
    max(response_flaw) as response_flaw
from {{ ref('int_judge__score_calls') }} as calls
where
    status in ('used', 'judge_error') and is_latest_run and (
        prompt_text_id is not null
        {% for detail in item_details() %}
            or {{ detail }} is not null
        {% endfor %}
    )
group by experiment_id, model, criterion, item_id
