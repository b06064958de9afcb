-- These were picked by their outcome, so they are counted, and not tested.
{{ config(meta={'empty_without': ['int_judge__labeled_cases']}) }}
{% set keys = calibration_keys() + contract_keys() %}

with disagreements as (
    select
        {{ qualified('cases', keys + ['case_id']) }},
        {{ qualified('topics', ['topic', 'fix']) }},
        count(*) over (partition by {{ qualified('cases', calibration_keys()) }}) as all_disagreements,
        row_number() over (
            partition by {{ qualified('cases', calibration_keys()) }}, topics.topic order by topics.membership desc, cases.case_id asc
        ) as place
    from {{ ref('int_judge__labeled_cases') }} as cases
    left join {{ ref('int_judge__topic_matches') }} as topics
        on topics.status = 'used' and topics.kind = 'failure' and {{ same_keys('cases', 'topics', case_keys()) }}
    where cases.judge_verdict <> cases.human_verdict
)

select
    experiment_id,
    {{ contract_columns('disagreements') }},
    criterion,
    task,
    topic,
    count(*) as disagreement_count,
    count(*) / max(all_disagreements) as share_of_disagreements,
    {{ joined('case when place <= 3 then case_id end', ', ', 'place') }} as example_ids,
    max(fix) as fix
from disagreements
where topic is not null
group by {{ keys | join(', ') }}, topic
