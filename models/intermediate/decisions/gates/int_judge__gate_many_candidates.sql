-- The best of many equal candidates looks better by chance, so the lead must survive Holm's correction.
{% set field = ['experiment_id', 'criterion', 'incumbent_model'] %}
{% set judged_field = (field + ['contract_id', 'goal']) | join(', ') %}

with fields as (
    select
        {{ field | join(', ') }},
        count(distinct candidate_model) as candidates
    from {{ ref('int_judge__decision_outcomes') }}
    where candidate_model <> incumbent_model
    group by {{ field | join(', ') }}
),

-- A candidate that this contract did not decide counts with a p-value of 1.
tests as (
    select
        {{ judged_field }},
        candidate_model,
        min({{ z_of_interval('rate', 'bar') }}) as z
    from {{ ref('int_judge__claims') }}
    where decision <> 'insufficient_data' and candidate_model <> incumbent_model
    group by {{ judged_field }}, candidate_model
),

scaled as (
    select
        tests.*,
        {{ normal_p_value('tests.z') }} * (fields.candidates + 1 - rank() over (
            partition by {{ qualified('tests', field) }}, tests.contract_id, tests.goal order by round(abs(tests.z), 9) desc
        )) as scaled_p_value
    from tests
    inner join fields on {{ same_keys('tests', 'fields', field) }}
),

misfits as (
    select distinct
        {{ scoring_keys() | join(', ') }},
        model_a,
        model_b
    from {{ ref('judge_head_to_head') }}
    where is_misfit
),

holm as (
    select
        {{ field | join(', ') }},
        contract_id,
        candidate_model,
        goal as tested_goal,
        max(scaled_p_value) over (partition by {{ judged_field }} order by round(abs(z), 9) desc) as adjusted_p_value
    from scaled
)

select
    comparison_id,
    goal,
    case
        when coalesce(candidates, 1) = 1 or not has_lead or adjusted_p_value is null then 'not_applicable'
        when adjusted_p_value < {{ significance_level() }} then 'pass'
        else 'block'
    end as status,
    case
        when coalesce(candidates, 1) = 1 then 'No other candidate was compared with ' || incumbent || '.'
        else
            {{ whole_number('candidates') }} || ' candidates were compared with ' || incumbent || coalesce(
                ', and allowing for that the p-value is ' || {{ two_places(clip('adjusted_p_value')) }}, ''
            ) || '.'
    end as evidence,
    'Judge this candidate alone on fresh prompts, in an experiment of its own.' as remedy,
    case when misfits.model_a is not null then 'This result fits no single order of the models, as in a cycle: see judge_head_to_head.' end
        as caveat
from {{ ref('int_judge__claims') }} as claims
left join misfits on {{ same_keys('claims', 'misfits', scoring_keys() + ['model_a', 'model_b']) }}
left join fields on {{ same_keys('claims', 'fields', field) }}
left join holm on {{ same_keys('claims', 'holm', field + ['contract_id', 'candidate_model']) }} and goal = tested_goal
