-- The items that two compared models both have under one contract, side by side.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}
{% set items = ref('int_judge__described_items') %}

select
    {{ qualified('matchups', score_comparison_keys()) }},
    a.item_id,
    least(a.prompt_id, b.prompt_id) as prompt_id,
    coalesce(a.segment, b.segment) as segment,
    {% for side in 'ab' %}
        {{ side }}.floored_score as score_{{ side | upper }},
        {{ side }}.human_score - {{ side }}.floored_score as residual_{{ side | upper }},
        {{ passes(side ~ '.floored_score', side ~ '.pass_mark') }} as passes_{{ side | upper }},
        {{ side }}.served_model_id as served_{{ side | upper }},
    {% endfor %}
    round(b.floored_score - a.floored_score, 12) as difference
from {{ ref('int_judge__score_matchups') }} as matchups
inner join {{ items }} as a on {{ same_keys('matchups', 'a', scoring_keys()) }} and matchups.model_a = a.model
inner join {{ items }} as b on {{ same_keys('a', 'b', scoring_keys() + ['item_id']) }} and matchups.model_b = b.model
