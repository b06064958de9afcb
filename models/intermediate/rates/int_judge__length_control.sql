-- The length fit behind each decision. It is that of judge_verbosity_bias, but for a panel and where the floor overruled a judge.
{% set columns = ['pairs_with_lengths', 'mean_length_a', 'mean_length_b', 'length_control_status'] %}

with refitted as (
    select comparison_id from {{ ref('int_judge__plain_rates') }}
    where is_panel or floor_pairs > 0
),

pairs as (
    select * from {{ ref('int_judge__decision_pairs') }}
    where (is_panel or {{ has_floor() }}) and scored_by = 'judge' and comparison_id in (select refitted.comparison_id from refitted)
),

fits as (
    {{ length_controlled_winrate('pairs', group_by='comparison_id', cluster_by='prompt_id') }}
)

{% for fits in ['fits', ref('judge_verbosity_bias')] %}
    select
        {{ qualified('fitted', ['comparison_id'] + columns) }},
        {{ estimate_columns('fitted', 'length_controlled_winrate_B') }}
    from {{ fits }} as fitted
    {{ 'union all' if loop.first }}
{% endfor %}
where fitted.comparison_id not in (select refitted.comparison_id from refitted)
