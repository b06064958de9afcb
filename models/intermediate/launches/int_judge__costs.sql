-- What the candidate's responses cost and how long they took, over the incumbent's, on the cases where both are known.
{{ config(meta={'empty_without': ['int_judge__case_details']}) }}

with responses as (
    select
        experiment_id,
        task,
        case_id,
        side,
        if(side = 'A', model_a, model_b) as model,
        if(side = 'A', model_b, model_a) as other_model,
        avg(response_cost_usd) as cost,
        avg(latency_seconds) as latency
    from {{ ref('int_judge__case_details') }}
    where coalesce(response_cost_usd, latency_seconds) is not null
    group by experiment_id, task, case_id, side, model_a, model_b
),

launches as (
    select distinct {{ (['launch_id'] + launch_keys()) | join(', ') }} from {{ ref('int_judge__plain_gains') }}
)

select
    launches.launch_id as costed_id,
    sum(candidate.cost + 0 * incumbent.cost) / nullif(sum(incumbent.cost + 0 * candidate.cost), 0) as cost_ratio,
    sum(candidate.latency + 0 * incumbent.latency) / nullif(sum(incumbent.latency + 0 * candidate.latency), 0) as latency_ratio
from launches
inner join responses as candidate
    on
        launches.experiment_id = candidate.experiment_id and launches.candidate_model = candidate.model
        and candidate.other_model in ('', launches.incumbent_model)
inner join responses as incumbent
    on
        {{ same_keys('candidate', 'incumbent', ['experiment_id', 'task', 'case_id']) }} and launches.incumbent_model = incumbent.model
        and incumbent.other_model in ('', launches.candidate_model)
-- Two sides without names are told apart by their letters.
where candidate.model <> incumbent.model or candidate.side > incumbent.side
group by launches.launch_id
