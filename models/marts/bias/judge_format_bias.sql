{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}
{% set by = {'group_by': ['comparison_id', 'format'], 'cluster_by': 'prompt_id'} %}

with
{% for name, source in [('pairs', ref('judge_pair_verdicts')), ('labeled', ref('int_judge__labeled_pairs'))] %}
    {{ name }} as (
        select
            *,
            case format_a when 'prose' then format_b else format_a end as format,
            {{ formatted_side() }} as formatted_side
        from {{ source }}
        where judge_score_B is not null and {{ formatted_side() }} is not null
    ),
{% endfor %}

rates as (
    {{ mean_intervals('pairs', {'format_win_rate': score_for('formatted_side', 'judge_score_B')}, **by) }}
),

excess as (
    {{ excess_preference('labeled', 'formatted_side', score_B='judge_score_B', **by) }}
)

select
    {{ comparison_columns('comparisons') }},
    rates.format,
    rates.format_win_rate_count as format_pairs,
    {{ estimate_columns('rates', 'format_win_rate') }},
    coalesce(excess.reference_pairs, 0) as reference_pairs,
    {{ estimate_columns('excess', 'excess', 'excess_format_preference') }},
    case when excess.excess is null then {{ message('format.no_excess') }} end as reason
from rates
inner join {{ ref('int_judge__comparisons') }} as comparisons on rates.comparison_id = comparisons.comparison_id
left join excess on rates.comparison_id = excess.comparison_id and rates.format = excess.format
