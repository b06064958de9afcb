-- The fits of each arena: the judge's, the judge's with terms for style, people's, and the judge's under each doubt.
{{ config(meta={'empty_without': ['int_judge__battles']}) }}
{% set keys = scoring_keys() | join(', ') %}

with styled as (
    select {{ keys }} from {{ ref('int_judge__battles') }}
    group by {{ keys }}
    having 10 * count(coalesce(x, f)) >= 9 * count(*)
),

battles as (
    {% for kind, source in [('judge', none), ('style', 'styled'), ('people', ref('int_judge__human_verdicts'))] %}
        select
            {{ qualified('pairs', scoring_keys() + ['model_a', 'model_b', 'prompt_id']) }},
            '{{ kind }}' as kind,
            {{ 'other.human_score' if kind == 'people' else 'pairs.score_B' }} as score_B,
            {{ 'pairs.x' if kind == 'style' else '0e0' }} as x,
            {{ 'pairs.f' if kind == 'style' else '0' }} as f
        from {{ ref('int_judge__battles') }} as pairs
        {% if source %}
            inner join {{ source }} as other
                on {{ is_case_of_pair('other', 'pairs') if kind == 'people' else same_keys('pairs', 'other', scoring_keys()) }}
        {% endif %}
        union all
    {% endfor %}
    select
        {{ qualified('pairs', scoring_keys() + ['model_a', 'model_b', 'prompt_id', 'kind', 'score_B']) }},
        0e0 as x,
        0 as f
    from {{ ref('int_judge__doubted_battles') }} as pairs
),

refits as (
    {{ strength_refits('battles', 'model_a', 'model_b', 'score_B', scoring_keys() + ['kind'], 'prompt_id', 'x', 'f') }}
)

select * from refits
