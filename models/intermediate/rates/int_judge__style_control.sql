-- The length fit and the balanced rate behind each decision. They are those of judge_verbosity_bias where its pairs are the same.
{% set by = {'group_by': 'pool_id', 'cluster_by': 'prompt_id'} %}
{% set fitted = ['pairs_with_lengths', 'matched_pairs', 'length_control_status'] %}
{% set balanced = ['pairs_with_formats', 'mean_length_gap', 'mean_format_gap'] %}

with refitted as (
    select pools.pool_id
    from {{ ref('int_judge__pool_rates') }} as pools
    left join {{ ref('judge_verbosity_bias') }} as bias on pools.pool_id = bias.comparison_id
    where bias.comparison_id is null or pools.floor_pairs > 0 or bias.pairs_with_lengths between 1 and pools.judged_pairs - 1
),

pairs as (
    select * from {{ ref('int_judge__pool_pairs') }}
    where scored_by = 'judge' and pool_id in (select refitted.pool_id from refitted)
),

-- Beside pairs that have lengths, one without must not pass for a pair of equal lengths.
comparable as (
    select * from pairs
    qualify length_a + length_b > 0 or avg(if(length_a + length_b > 0, 1, 0)) over (partition by pool_id) < 0.1e0
),

fits as (
    {{ length_controlled_winrate('pairs', **by) }}
),

balances as (
    {{ style_balanced_winrate('comparable', **by) }}
)

select
    balances.pool_id,
    {{ qualified('fits', fitted) }},
    {{ estimate_columns('fits', 'length_controlled_winrate_B') }},
    {{ qualified('balances', balanced) }},
    {{ estimate_columns('balances', 'style_balanced_winrate_B') }}
from balances
left join fits on balances.pool_id = fits.pool_id

union all

select
    bias.comparison_id as pool_id,
    {{ qualified('bias', fitted) }},
    {{ estimate_columns('bias', 'length_controlled_winrate_B') }},
    {{ qualified('bias', balanced) }},
    {{ estimate_columns('bias', 'style_balanced_winrate_B') }}
from {{ ref('judge_verbosity_bias') }} as bias
where bias.comparison_id not in (select refitted.pool_id from refitted)
