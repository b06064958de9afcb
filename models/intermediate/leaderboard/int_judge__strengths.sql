-- The fits of each arena: the judge's, the judge's with terms for style, people's, and the judge's under each doubt.
{{ config(meta={'empty_without': ['int_judge__battles']}) }}
{% set keys = scoring_keys() | join(', ') %}

with styled as (
    select {{ keys }} from {{ ref('int_judge__battles') }}
    group by {{ keys }}
    having 10 * count(coalesce(x, f)) >= 9 * count(*)
),

battles as (
    select
        {{ qualified('pairs', scoring_keys() + ['model_a', 'model_b', 'prompt_id']) }},
        kinds.kind,
        if(kinds.kind = 'people', labels.human_score, pairs.score_B) as score_B,
        if(kinds.kind = 'style', pairs.x, 0e0) as x,
        if(kinds.kind = 'style', pairs.f, 0) as f
    from {{ ref('int_judge__battles') }} as pairs
    cross join (values ('judge'), ('style'), ('people')) as kinds (kind)
    left join styled on {{ same_keys('pairs', 'styled', scoring_keys()) }}
    left join {{ ref('int_judge__case_labels') }} as labels on not labels.is_targeted and {{ is_case_of_pair('labels', 'pairs') }}
    where case kinds.kind when 'style' then styled.contract_id is not null when 'people' then labels.case_id is not null else true end
    union all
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
