-- Where each comparison stands among the contracts that judged the same two models.
{{ config(meta={'empty_without': ['judge_winrates']}) }}

with spans as (
    select
        subject_id,
        min(first_used_at) as first_used_at,
        max(last_used_at) as last_used_at,
        sum(cost_usd) as cost_usd
    from {{ ref('int_judge__contract_use') }}
    group by subject_id
),

named as (
    select
        {{ comparison_columns('winrates') }},
        {{ models_in_name_order('winrates') }},
        {{ qualified('winrates', ['total_pairs', 'scored_pairs', 'used_calls', 'error_calls']) }},
        {{ qualified('winrates', ['naive_winrate_B_a_first', 'naive_winrate_B_b_first']) }},
        {{ qualified('spans', ['first_used_at', 'last_used_at', 'cost_usd']) }},
        roster.place as roster_place,
        roster.is_stage is true as is_stage
    from {{ ref('judge_winrates') }} as winrates
    inner join spans on winrates.comparison_id = spans.subject_id
    left join {{ ref('int_judge__roster') }} as roster on {{ is_roster_entry('roster', 'winrates', 'pairwise') }}
),

contracts as (
    select
        *,
        sum(scored_pairs) over (partition by {{ rivalry_keys() | join(', ') }}, contract_id)
        >= {{ number_setting('judge_min_pairs') }} as has_enough_pairs
    from named
),

-- Contracts that ran side by side, or at unknown times, do not replace one another.
replaced as (
    select distinct earlier.comparison_id
    from contracts as earlier
    inner join contracts as later on {{ same_keys('earlier', 'later', rivalry_keys() + ['judge_model_id']) }}
    where
        earlier.roster_place is null
        and earlier.contract_id <> later.contract_id
        and (later.roster_place is not null or (later.has_enough_pairs and earlier.last_used_at < later.first_used_at))
)

select
    contracts.*,
    replaced.comparison_id is null as is_current
from contracts
left join replaced on contracts.comparison_id = replaced.comparison_id
