{% set methods = ['majority', 'weighted', 'any', 'all'] %}
{% set scores = {'majority_rate': 'by_majority', 'weighted_rate': 'by_weighted', 'any_rate': 'by_any', 'all_rate': 'by_all'} %}

with rates as (
    {{ mean_intervals(ref('int_judge__panel_pairs'), scores, 'panel_id', 'prompt_id') }}
),

agreement as (
    select
        panel_id,
        avg(case when is_unanimous then 1e0 else 0e0 end) as agreement
    from {{ ref('int_judge__panel_pairs') }}
    where votes > 1
    group by panel_id
),

by_method as (
    {% for method in methods %}
        select
            rates.panel_id,
            '{{ method }}' as method,
            rates.{{ method }}_rate_count as scored_pairs,
            {{ estimate_columns('rates', method ~ '_rate', 'winrate_B') }}
        from rates
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select
    panels.comparison_id,
    panels.experiment_id,
    panels.model_a,
    panels.model_b,
    by_method.method,
    panels.judge_count,
    panels.family_count,
    panels.total_pairs,
    by_method.scored_pairs,
    {{ estimate_columns('by_method', 'winrate_B') }},
    agreement.agreement,
    panels.cost_usd,
    case
        when by_method.winrate_B is null then 'judge_weights gives every judge that scored a weight of 0.'
        when panels.cost_usd is null then 'No cost: the log has no cost_usd.'
    end as reason
from {{ ref('int_judge__contests') }} as panels
inner join by_method on panels.comparison_id = by_method.panel_id
inner join agreement on panels.comparison_id = agreement.panel_id
