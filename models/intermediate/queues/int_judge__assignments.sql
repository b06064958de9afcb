-- Which contracts are to judge the pairs of each matchup.
{% set keys = matchup_keys() %}

with matchups as (
    select {{ keys | join(', ') }} from {{ ref('judge_winrates') }}
    union distinct
    select {{ keys | join(', ') }} from {{ ref('int_judge__listed_pairs') }}
),

roster as (
    select * from {{ ref('int_judge__roster') }}
    where task = 'pairwise'
),

close_calls as (
    select {{ qualified('winrates', keys) }}
    from {{ ref('judge_winrates') }} as winrates
    inner join roster on roster.place = 1 and {{ is_roster_entry('roster', 'winrates', 'pairwise') }}
    where 0.5e0 between winrates.corrected_winrate_B_low and winrates.corrected_winrate_B_high
),

seen as (
    select distinct {{ (['experiment_id', 'criterion'] + contract_keys()) | join(', ') }} from {{ ref('judge_winrates') }}
),

assigned as (
    select
        matchups.*,
        {{ qualified('roster', contract_keys()) }},
        roster.place > 1 and close_calls.experiment_id is not null as is_close_call,
        case when roster.is_stage and roster.place > 1 then roster.place - 1 end as follows_place
    from matchups
    inner join roster on {{ same_keys('matchups', 'roster', ['experiment_id', 'criterion']) }}
    left join close_calls on {{ same_keys('matchups', 'close_calls', keys) }}
    where
        roster.place = 1
        or roster.is_cascade
        or close_calls.experiment_id is not null
        or {{ is_listed('matchups.experiment_id', 'judge_launch_experiments') }}

    union all

    -- Without a roster, they are those that have judged the experiment and criterion.
    select
        matchups.*,
        {% for key in contract_keys() %}
            coalesce(seen.{{ key }}, 'unknown') as {{ key }},
        {% endfor %}
        false as is_close_call,
        null as follows_place
    from matchups
    left join seen on {{ same_keys('matchups', 'seen', ['experiment_id', 'criterion']) }}
    left join roster on {{ same_keys('matchups', 'roster', ['experiment_id', 'criterion']) }}
    where roster.place is null and not {{ flag_setting('judge_roster') }}
)

select
    *,
    {{ comparison_id('assigned') }} as comparison_id,
    {{ stable_id(contract_keys()) }} as contract_id
from assigned
