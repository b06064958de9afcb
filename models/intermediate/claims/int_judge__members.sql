-- The claims on pairs, each with the comparisons that it answers for. A claim is a comparison's or a panel's.
-- Where its contract also judged the models the other way round, that is a second part of it.
{{ config(meta={'empty_without': ['int_judge__standings']}) }}
{% set question = 'partition by experiment_id, criterion' %}

with standings as (
    select * from {{ ref('int_judge__standings') }}
),

meetings as (
    select distinct {{ rivalry_keys() | join(', ') }} from standings
),

entrants as (
    select
        experiment_id,
        criterion,
        if(sides.is_one, one_model, other_model) as model,
        count(*) as meetings,
        sum(count(*)) over ({{ question }}) / 2 as all_meetings,
        count(*) over ({{ question }}) as model_count
    from meetings
    cross join (values (true), (false)) as sides (is_one)
    group by experiment_id, criterion, if(sides.is_one, one_model, other_model)
),

-- In an arena of over ten models, two that met are a launch only if one is a named baseline, or is in every pair.
launched as (
    select standings.*
    from standings
    inner join entrants as a on {{ same_keys('standings', 'a', ['experiment_id', 'criterion']) }} and standings.model_a = a.model
    inner join entrants as b on {{ same_keys('standings', 'b', ['experiment_id', 'criterion']) }} and standings.model_b = b.model
    where
        a.model_count <= 10 or greatest(a.meetings, b.meetings) in (1, a.all_meetings)
        or {{ is_listed('a.model', 'judge_baseline_models') }} or {{ is_listed('b.model', 'judge_baseline_models') }}
),

-- A panel needs one pair on which two judges voted.
voted as (
    select launched.panel_id
    from launched
    inner join {{ ref('judge_pair_verdicts') }} as pairs on launched.member_id = pairs.comparison_id
    group by launched.panel_id, pairs.pair_id
    having count(pairs.judge_score_B) > 1
),

parts as (
    select
        comparison_id as part_id,
        {{ comparison_columns('launched') }}
    from launched
    union all
    select
        panel_id as part_id,
        comparison_id,
        experiment_id,
        {% for key in ['contract_id'] + contract_keys() %}
            'ensemble' as {{ key }},
        {% endfor %}
        model_a,
        model_b,
        criterion
    from launched
    where panel_id in (select voted.panel_id from voted)
),

claims as (
    select distinct
        part_id as claim_id,
        {{ (comparison_keys() + ['contract_id']) | join(', ') }},
        {{ is_candidate_b() }} as is_candidate_b
    from parts
)

select
    claims.*,
    parts.part_id,
    parts.comparison_id,
    parts.part_id <> claims.claim_id as is_swapped,
    claims.is_candidate_b = (parts.part_id = claims.claim_id) as has_candidate_as_b
from claims
inner join parts
    on
        {{ same_keys('claims', 'parts', scoring_keys()) }}
        and least(claims.model_a, claims.model_b) = least(parts.model_a, parts.model_b)
        and greatest(claims.model_a, claims.model_b) = greatest(parts.model_a, parts.model_b)
