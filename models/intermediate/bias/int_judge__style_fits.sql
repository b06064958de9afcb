-- The length fit and the balanced rate of each comparison.
{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}
{% set pairs = ref('judge_pair_verdicts') %}

with figures as (
    {{ style_figures(pairs, pairs, 'judge_score_B', 'comparison_id', row_hash(['prompt_id'])) }}
)

select * from figures
