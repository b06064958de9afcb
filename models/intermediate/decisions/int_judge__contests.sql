-- The plain figures of each comparison and each panel.
with panel_rates as (
    {{ mean_intervals(ref('int_judge__panel_pairs'), {'rate': 'by_majority'}, 'panel_id', 'prompt_id') }}
),

panel_counts as (
    select
        panel_id,
        experiment_id,
        model_a,
        model_b,
        count(*) as total_pairs,
        count(floor_score) as floor_pairs,
        avg(case when by_majority = 0.5e0 then 1e0 else 0e0 end) filter (where scored_by = 'judge') as tie_rate
    from {{ ref('int_judge__panel_pairs') }}
    group by panel_id, experiment_id, model_a, model_b
    having max(votes) > 1
),

panels as (
    select
        members.panel_id,
        count(*) as judge_count,
        -- Two unknown families are not the same family.
        count(distinct coalesce(nullif(members.judge_family, 'unknown'), members.comparison_id)) as family_count,
        sum(members.cost_usd) as cost_usd,
        avg(winrates.naive_winrate_B_a_first) as a_first,
        avg(winrates.naive_winrate_B_b_first) as b_first,
        cast(sum(winrates.used_calls) as bigint) as used_calls,
        cast(sum(winrates.error_calls) as bigint) as error_calls
    from {{ ref('int_judge__panel_members') }} as members
    inner join {{ ref('judge_winrates') }} as winrates on members.comparison_id = winrates.comparison_id
    group by members.panel_id
)

select
    {{ comparison_columns('winrates') }},
    false as is_panel,
    {{ qualified('winrates', ['total_pairs', 'floor_pairs', 'tie_rate', 'scored_pairs', 'scored_prompts']) }},
    {{ estimate_columns('winrates', 'corrected_winrate_B') }},
    {{ qualified('winrates', ['effective_pairs', 'score_deviation', 'naive_winrate_B_a_first', 'naive_winrate_B_b_first']) }},
    winrates.used_calls,
    winrates.error_calls,
    cast(null as bigint) as judge_count,
    cast(null as bigint) as family_count,
    cast(null as double) as cost_usd
from {{ ref('judge_winrates') }} as winrates

union all

select
    counts.panel_id as comparison_id,
    counts.experiment_id,
    {% for key in ['contract_id'] + contract_keys() %}
        'ensemble' as {{ key }},
    {% endfor %}
    counts.model_a,
    counts.model_b,
    true as is_panel,
    {{ qualified('counts', ['total_pairs', 'floor_pairs', 'tie_rate']) }},
    {{ qualified('rates', ['rate_count', 'rate_clusters', 'rate', 'rate_low', 'rate_high', 'rate_effective_count', 'rate_sd']) }},
    {{ qualified('panels', ['a_first', 'b_first', 'used_calls', 'error_calls', 'judge_count', 'family_count', 'cost_usd']) }}
from panel_counts as counts
inner join panel_rates as rates on counts.panel_id = rates.panel_id
inner join panels on counts.panel_id = panels.panel_id
