-- How far people's labels lie from the judge on each day of a series. A label cannot speak for a case that is scored again and again.
{{ config(meta={'empty_without': ['int_judge__case_labels']}) }}

with labeled as (
    select
        {{ qualified('sources', ['series_id', 'contract_id', 'model', 'task', 'criterion']) }},
        {{ qualified('cases', ['day', 'score']) }},
        labels.human_verdict,
        if(sources.is_candidate_b, 1, -1) * (labels.human_score - cases.score) as gap
    from {{ ref('int_judge__case_labels') }} as labels
    inner join {{ ref('int_judge__series_sources') }} as sources on {{ same_keys('labels', 'sources', matchup_keys() + ['task']) }}
    inner join {{ ref('int_judge__judged_days') }} as cases on sources.source_id = cases.source_id and labels.case_id = cases.case_id
    left join {{ ref('int_judge__case_scores') }} as tuned
        on tuned.is_tuned_on and {{ same_keys('labels', 'tuned', case_keys()) }} and sources.contract_id = tuned.contract_id
    where not labels.is_targeted and not cases.is_floored and tuned.case_id is null
    qualify count(*) over (partition by cases.source_id, cases.case_id) = 1
)

select
    days.series_id,
    days.day,
    count(*) as labels,
    avg(if({{ verdict_of('labeled.score', 'labeled') }} = labeled.human_verdict, 1e0, 0e0)) as agreement,
    days.mean + (1 - days.floored / days.cases) * avg(labeled.gap) as corrected_mean,
    var_pop(labeled.gap) + days.variance * count(*) / days.size as corrected_variance
from labeled
inner join {{ ref('int_judge__series_days') }} as days on {{ same_keys('labeled', 'days', ['series_id', 'day', 'contract_id', 'model']) }}
group by {{ qualified('days', ['series_id', 'day', 'mean', 'variance', 'size', 'cases', 'floored']) }}
