-- Each matchup's rate from the last judge that scored each pair, and what asking every judge would have taken on top.
{{ config(meta={'empty_without': ['int_judge__cascade_steps']}) }}
{% set keys = matchup_keys() %}

with roster as (
    select * from {{ ref('int_judge__roster') }}
    where task = 'pairwise'
),

pairs as (
    select
        {{ keys | join(', ') }},
        min(prompt_id) as prompt_id,
        max_by(score_B, place) filter (where score_B is not null) as score_B,
        max(case when scored_by = 'floor' then judge_count else place end) as last_place
    from {{ ref('int_judge__cascade_steps') }}
    group by {{ keys | join(', ') }}, pair_id
),

rates as (
    {{ mean_intervals('pairs', {'rate': 'score_B'}, keys, 'prompt_id') }}
),

prices as (
    select
        {{ contract_keys() | join(', ') }},
        sum(cost_usd) / sum(call_count) as price
    from {{ ref('int_judge__contract_use') }}
    group by {{ contract_keys() | join(', ') }}
),

costs as (
    select
        {{ qualified('standings', keys + ['roster_place']) }},
        sum(uses.cost_usd) as cost_usd
    from {{ ref('int_judge__standings') }} as standings
    inner join {{ ref('int_judge__contract_use') }} as uses on standings.comparison_id = uses.subject_id
    group by {{ qualified('standings', keys + ['roster_place']) }}
),

judges as (
    select
        {{ qualified('pairs', keys + ['last_place']) }},
        roster.place,
        roster.judge_model_id,
        max(costs.cost_usd) as cost_usd,
        max(prices.price) as price,
        count(*) as pairs
    from pairs
    inner join roster on {{ same_keys('pairs', 'roster', ['experiment_id', 'criterion']) }}
    left join prices on {{ same_keys('roster', 'prices', contract_keys()) }}
    left join costs on {{ same_keys('pairs', 'costs', keys) }} and roster.place = costs.roster_place
    group by {{ qualified('pairs', keys + ['last_place']) }}, roster.place, roster.judge_model_id
),

per_judge as (
    select
        {{ keys | join(', ') }},
        {{ model_family('judge_model_id') }} as family,
        judge_model_id,
        max(cost_usd) as cost_usd,
        max(price) as price,
        sum(pairs) as pairs,
        sum(if(place > last_place, 2 * pairs, 0)) as calls_saved
    from judges
    group by {{ keys | join(', ') }}, place, judge_model_id
),

savings as (
    select
        {{ keys | join(', ') }},
        count(*) as judge_count,
        {{ family_count('family', 'judge_model_id') }} as family_count,
        cast(max(pairs) as bigint) as total_pairs,
        sum(cost_usd) as cost_usd,
        cast(sum(calls_saved) as bigint) as calls_saved,
        case when count(price) = count(*) then sum(calls_saved * price) end as cost_saved_usd
    from per_judge
    group by {{ keys | join(', ') }}
)

select
    rates.*,
    {{ qualified('savings', ['judge_count', 'family_count', 'total_pairs', 'cost_usd', 'calls_saved', 'cost_saved_usd']) }}
from rates
inner join savings on {{ same_keys('rates', 'savings', keys) }}
