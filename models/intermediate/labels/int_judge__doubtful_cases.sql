-- The cases on which a judge is most likely wrong: a flip, judges that differ, or low confidence.
{{ config(materialized='view') }}

with shared as (
    select {{ question_keys() | join(', ') }} from {{ ref('int_judge__contract_use') }}
    group by {{ question_keys() | join(', ') }}
    having min(contract_id) <> max(contract_id)
)

select
    {{ matchup_keys() | join(', ') }},
    'pairwise' as task,
    pair_id as case_id
from {{ ref('judge_pair_verdicts') }}
where is_doubtful

union all

select {{ qualified('scores', case_keys()) }}
from {{ ref('int_judge__case_scores') }} as scores
inner join shared on {{ same_keys('scores', 'shared', question_keys()) }}
group by {{ qualified('scores', case_keys()) }}
having {{ verdict_of('min(scores.score)', 'scores') }} <> {{ verdict_of('max(scores.score)', 'scores') }}
