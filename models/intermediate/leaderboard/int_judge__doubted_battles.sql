-- An arena's pairs as they would be under each doubt that touches it.
{{ config(meta={'empty_without': ['int_judge__battles']}) }}
{% set columns = scoring_keys() + ['model_a', 'model_b'] %}

with battles as (
    select * from {{ ref('int_judge__battles') }}
),

records as (
    select
        {{ scoring_keys() | join(', ') }},
        if(sides.is_a, battles.model_a, battles.model_b) as model,
        round(avg(if(sides.is_a, 1 - battles.score_B, battles.score_B)), 9) as mean_score
    from battles
    cross join (values (true), (false)) as sides (is_a)
    group by {{ scoring_keys() | join(', ') }}, if(sides.is_a, battles.model_a, battles.model_b)
),

missing as (
    select {{ qualified('failed', ['comparison_id', 'pair_id', 'points_A', 'points_B']) }}
    from {{ ref('int_judge__failed_pairs') }} as failed

    union all

    select
        standings.comparison_id,
        untried.pair_id,
        0e0 as points_A,
        0e0 as points_B
    from {{ ref('int_judge__untried_pairs') }} as untried
    inner join {{ ref('int_judge__standings') }} as standings on {{ same_keys('untried', 'standings', rivalry_keys() + ['contract_id']) }}
    where untried.fate = 'lost'
),

changes as (
    -- A suspect pair is a tie.
    select distinct
        {{ qualified('battles', columns + ['comparison_id', 'pair_id', 'prompt_id']) }},
        'responses' as kind,
        0.5e0 as score_B
    from battles
    inner join {{ ref('int_judge__suspects') }} as suspects on {{ is_case_of_pair('suspects', 'battles') }}

    union all

    -- A failed call goes against the model with the better record.
    select
        {{ qualified('arenas', columns + ['comparison_id']) }},
        missing.pair_id,
        missing.pair_id as prompt_id,
        'missing_pairs' as kind,
        if(b.mean_score > a.mean_score, missing.points_B, 1 - missing.points_A) as score_B
    from missing
    inner join {{ ref('int_judge__arenas') }} as arenas on missing.comparison_id = arenas.comparison_id
    {% for side in 'ab' %}
        inner join records as {{ side }} on {{ same_keys('arenas', side, scoring_keys()) }} and arenas.model_{{ side }} = {{ side }}.model
    {% endfor %}
),

touched as (
    select distinct {{ (scoring_keys() + ['kind']) | join(', ') }} from changes
)

select
    {{ qualified('changes', columns + ['prompt_id', 'kind', 'score_B']) }},
    true as is_changed
from changes

union all

select
    {{ qualified('battles', columns + ['prompt_id']) }},
    touched.kind,
    battles.score_B,
    false as is_changed
from battles
inner join touched on {{ same_keys('battles', 'touched', scoring_keys()) }}
left join changes on {{ same_keys('battles', 'changes', ['comparison_id', 'pair_id']) }} and touched.kind = changes.kind
where changes.pair_id is null
