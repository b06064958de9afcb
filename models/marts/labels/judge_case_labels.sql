{{ config(meta={'empty_without': ['int_judge__label_matches']}) }}

select
    {{ qualified('labels', ['experiment_id', 'criterion', 'task']) }},
    {{ case_names('labels') }},
    cast(row_number() over (partition by {{ case_keys() | join(', ') }} order by rater_id nulls last, human_score, label_number) as bigint)
        as label_number,
    {{ qualified('labels', ['rater_id', 'human_score', 'is_targeted', 'labeled_at']) }},
    {{ verdict_of('human_score', is_human=true) }} as human_verdict
from {{ ref('int_judge__label_matches') }} as labels
where status = 'used'
