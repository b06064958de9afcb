{{ config(meta={'empty_without': ['int_judge__rounds']}) }}

with days as (
    {{ daily_means(ref('int_judge__rounds'), 'score_B', ['comparison_id'], 'cast(judged_at as date)', 'prompt_id') }}
)

select
    {{ comparison_columns('comparisons') }},
    days.day,
    days.day_count as scored_pairs,
    days.day_mean as winrate_B,
    days.week_count as week_pairs,
    {{ estimate_columns('days', 'week_mean', 'week_winrate_B') }},
    days.earlier_mean as earlier_winrate_B,
    days.has_changed,
    days.reason
from days
inner join {{ ref('int_judge__comparisons') }} as comparisons on days.comparison_id = comparisons.comparison_id
