-- Each launch on scores with all of its criteria pooled, and how its candidate stands among the others for the same place.
{{ config(meta={'empty_without': ['int_judge__item_contrasts']}) }}
{% set field = 'partition by experiment_id, model_a' %}

with cases as (
    select * from {{ ref('int_judge__item_contrasts') }}
    where gain is not null and not is_part
),

pooled as (
    {{ gain_estimates('cases', ['launch_id'], 'weight') }}
),

flips as (
    {{ sign_flips('cases', ['launch_id']) }}
),

launches as (
    select
        launch_id,
        experiment_id,
        model_a,
        model_b,
        bool_and(is_oriented) as is_oriented,
        avg(margin) as margin,
        count(distinct criterion) as criteria
    from {{ ref('int_judge__score_matchups') }}
    where not is_part
    group by launch_id, experiment_id, model_a, model_b
),

fields as (
    select
        launches.launch_id,
        count(*) over ({{ field }}) as candidates,
        first_value(launches.launch_id) over ({{ field }} order by round(pooled.gain, 9) desc, model_b asc) as best_id
    from launches
    inner join pooled on launches.launch_id = pooled.launch_id
    where is_oriented
),

prompts as (
    select
        fields.*,
        prompt_id,
        sum(weight * gain) / nullif(sum(weight), 0) as gain
    from cases
    inner join fields on cases.launch_id = fields.launch_id
    where candidates > 1
    group by fields.launch_id, candidates, best_id, prompt_id
),

gaps as (
    select
        {{ qualified('own', ['launch_id', 'prompt_id']) }},
        1e0 as weight,
        own.gain - best.gain as gain
    from prompts as own
    inner join prompts as best on own.best_id = best.launch_id and own.prompt_id = best.prompt_id
),

behind as (
    {{ sign_flips('gaps', ['launch_id']) }}
)

select
    launches.launch_id as suite_id,
    launches.criteria as pooled_criteria,
    {{ estimate_columns('pooled', 'gain', 'pooled_gain') }},
    case when abs(flips.mean) > margin + 1e-9 then {{ loss_p_value('flips.z') }} end as pooled_p_value,
    case
        when coalesce(candidates, 1) = 1 then null
        when best_id = launches.launch_id then 'best'
        when (candidates - 1) * {{ loss_p_value('behind.z', 'true') }} < {{ significance_level() }} then 'behind'
        else 'could_be_best'
    end as standing
from launches
inner join pooled on launches.launch_id = pooled.launch_id
inner join flips on launches.launch_id = flips.launch_id
left join fields on launches.launch_id = fields.launch_id
left join behind on launches.launch_id = behind.launch_id
