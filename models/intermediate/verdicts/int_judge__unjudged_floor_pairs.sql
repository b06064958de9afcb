-- The pairs that the floor settled and a comparison's judge never saw, each shaped as a call with no verdict.
{{ config(meta={'empty_without': ['int_judge__calls']}) }}
{% set keys = matchup_keys() %}

with calls as (
    select * from {{ ref('int_judge__calls') }}
    where {{ has_floor() }} and status in ('used', 'judge_error')
),

failing as (
    {% for relation, rank in [(ref('int_judge__listed_pairs'), 1), ('calls', 2)] %}
        select
            {{ (keys + ['pair_id', 'occurred_at'] + pair_attributes()) | join(', ') }},
            {{ rank }} as source_rank
        from {{ relation }}
        where {{ floor_score('failed_rules_a', 'failed_rules_b') }} is not null
        {% if loop.first %}union distinct{% endif %}
    {% endfor %}
),

settled as (
    select * from failing
    qualify row_number() over (
        partition by {{ keys | join(', ') }}, pair_id
        order by source_rank, {{ (pair_attributes() + ['occurred_at']) | join(' nulls last, ') }} nulls last
    ) = 1
),

comparisons as (
    select distinct {{ (['comparison_key'] + keys) | join(', ') }} from calls
)

select
    comparisons.comparison_key,
    settled.pair_id,
    settled.occurred_at,
    'floor' as status,
    {{ qualified('settled', pair_attributes()) }}
from settled
inner join comparisons on {{ same_keys('settled', 'comparisons', keys) }}
where
    not exists (
        select 1 from calls
        where calls.comparison_key = comparisons.comparison_key and calls.pair_id = settled.pair_id
    )
