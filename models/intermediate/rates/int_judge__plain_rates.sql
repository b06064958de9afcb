-- The plain figures of each comparison and each panel.
{% set figures = [
    'total_pairs', 'scored_pairs', 'scored_prompts', 'effective_prompts', 'effective_pairs', 'score_deviation', 'floor_pairs',
    'tie_rate', 'naive_winrate_B_a_first', 'naive_winrate_B_b_first', 'used_calls', 'error_calls',
] %}

select
    winrates.comparison_id,
    {{ qualified('winrates', matchup_keys() + figures) }},
    {{ contract_columns('winrates') }},
    false as is_panel,
    {{ estimate_columns('winrates', 'corrected_winrate_B') }},
    {{ nulls(['judge_count', 'family_count']) }}
from {{ ref('judge_winrates') }} as winrates

union all

select
    panels.panel_id as comparison_id,
    {{ qualified('panels', matchup_keys() + figures) }},
    {% for key in ['contract_id'] + contract_keys() %}
        'ensemble' as {{ key }},
    {% endfor %}
    true as is_panel,
    {{ estimate_columns('panels', 'corrected_winrate_B') }},
    {{ qualified('panels', ['judge_count', 'family_count']) }}
from {{ ref('int_judge__panels') }} as panels
