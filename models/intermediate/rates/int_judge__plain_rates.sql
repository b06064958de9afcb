-- The plain figures of each comparison and each panel.
{% set sizes = ['total_pairs', 'scored_pairs', 'scored_prompts', 'effective_prompts', 'effective_pairs', 'score_deviation'] %}

with panel_counts as (
    select
        panel_id,
        count(floor_score) as floor_pairs,
        avg(case when by_majority = 0.5e0 then 1e0 else 0e0 end) filter (where floor_score is null and by_majority is not null) as tie_rate
    from {{ ref('int_judge__panel_pairs') }}
    group by panel_id
),

members as (
    select
        members.panel_id,
        avg(winrates.naive_winrate_B_a_first) as naive_winrate_B_a_first,
        avg(winrates.naive_winrate_B_b_first) as naive_winrate_B_b_first,
        cast(sum(winrates.used_calls) as bigint) as used_calls,
        cast(sum(winrates.error_calls) as bigint) as error_calls
    from {{ ref('int_judge__panel_members') }} as members
    inner join {{ ref('judge_winrates') }} as winrates on members.comparison_id = winrates.comparison_id
    group by members.panel_id
)

select
    {{ qualified('winrates', ['comparison_id'] + matchup_keys() + sizes) }},
    {{ contract_columns('winrates') }},
    false as is_panel,
    {{ estimate_columns('winrates', 'corrected_winrate_B') }},
    {{ qualified('winrates', ['floor_pairs', 'tie_rate', 'naive_winrate_B_a_first', 'naive_winrate_B_b_first']) }},
    {{ qualified('winrates', ['used_calls', 'error_calls']) }},
    {{ nulls(['judge_count', 'family_count']) }}
from {{ ref('judge_winrates') }} as winrates

union all

select
    {{ qualified('panels', ['comparison_id'] + matchup_keys() + sizes) }},
    {% for key in ['contract_id'] + contract_keys() %}
        'ensemble' as {{ key }},
    {% endfor %}
    true as is_panel,
    {{ estimate_columns('panels', 'winrate_B', 'corrected_winrate_B') }},
    {{ qualified('panel_counts', ['floor_pairs', 'tie_rate']) }},
    {{ qualified('members', ['naive_winrate_B_a_first', 'naive_winrate_B_b_first', 'used_calls', 'error_calls']) }},
    {{ qualified('panels', ['judge_count', 'family_count']) }}
from {{ ref('judge_ensemble_winrates') }} as panels
inner join panel_counts on panels.comparison_id = panel_counts.panel_id
inner join members on panels.comparison_id = members.panel_id
where panels.method = 'majority'
