-- The pairs that the floor settled and a comparison's judge never saw.
{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}
{% set keys = matchup_keys() %}
{% set calls = ref('int_judge__stored_calls') %}

with failing as (
    {% for relation, condition in [(ref('int_judge__listed_pairs'), 'true'), (calls, "status in ('used', 'judge_error', 'floor')")] %}
        select
            {{ (keys + ['pair_id', 'occurred_at'] + pair_traits() + floor_results()) | join(', ') }},
            coalesce(prompt_id, prompt_text_id, pair_id) as prompt_id,
            {{ 'cast(null as timestamp)' if loop.first else 'judged_at' }} as logged_at,
            {{ loop.index }} as source_rank{{ and_carried() }}
        from {{ relation }}
        where {{ condition }} and (failed_rules_a <> '' or failed_rules_b <> '')
        {% if loop.first %}union distinct{% endif %}
    {% endfor %}
),

ranked as (
    select
        *,
        row_number() over (
            partition by {{ keys | join(', ') }}, pair_id
            order by
                source_rank,
                {{ (pair_attributes() + ['occurred_at', 'logged_at'] + carried_columns() | list) | join(' nulls last, ') }} nulls last
        ) as preference
    from failing
),

settled as (
    select * from ranked
    where preference = 1
),

due as (
    select
        comparisons.comparison_key,
        settled.*
    from settled
    inner join {{ ref('int_judge__comparisons') }} as comparisons on {{ same_keys('settled', 'comparisons', keys) }}
    where comparisons.has_pairs
),

tried as (
    select distinct
        calls.comparison_key,
        calls.pair_id
    from {{ calls }} as calls
    inner join due on {{ same_keys('calls', 'due', ['comparison_key', 'pair_id']) }}
    where calls.status in ('used', 'judge_error')
),

-- A run that may stop early has a random sample only if the floor's pairs end where its own do.
reached as (
    select
        {{ (['comparison_key'] + keys) | join(', ') }},
        max({{ draw_of_pair('experiment_id', 'pair_id') }}) as last_draw
    from {{ calls }}
    where planned_pairs > 0 and status in ('used', 'judge_error')
    group by {{ (['comparison_key'] + keys) | join(', ') }}
),

frontiers as (
    select
        reached.comparison_key,
        min({{ draw_of_pair('listed.experiment_id', 'listed.pair_id') }}) as next_draw
    from reached
    inner join {{ ref('int_judge__listed_pairs') }} as listed on {{ same_keys('reached', 'listed', keys) }}
    left join settled on {{ same_keys('listed', 'settled', keys + ['pair_id']) }}
    where
        settled.pair_id is null and listed.has_responses
        and {{ draw_of_pair('listed.experiment_id', 'listed.pair_id') }} > reached.last_draw
    group by reached.comparison_key
)

select
    {{ qualified('due', keys + ['comparison_key', 'pair_id', 'occurred_at', 'logged_at'] + pair_attributes()) }}
    {{ and_carried('due.%s') }}
from due
left join tried on {{ same_keys('due', 'tried', ['comparison_key', 'pair_id']) }}
left join frontiers on due.comparison_key = frontiers.comparison_key
where tried.pair_id is null and coalesce({{ draw_of_pair('due.experiment_id', 'due.pair_id') }} < frontiers.next_draw, true)
