{{ config(meta={'empty_without': ['judge_panel_verdicts']}) }}
{% set keys = ['panel_id'] + matchup_keys() + ['dimension', 'slice'] %}

with sliced as (
    select
        pairs.*,
        dimensions.dimension,
        if(dimensions.dimension = 'segment', pairs.segment, cast({{ traffic_day('pairs') }} as string)) as slice
    from {{ ref('judge_panel_verdicts') }} as pairs
    cross join (values ('segment'), ('day')) as dimensions (dimension)
    where pairs.score_B is not null
),

rates as (
    {{ mean_intervals('sliced', {'rate': 'score_B'}, keys, 'prompt_id') }}
)

select
    {{ qualified('rates', keys) }},
    rates.rate_count as scored_pairs,
    {{ estimate_columns('rates', 'rate', 'winrate_B') }}
from rates
where rates.slice is not null
