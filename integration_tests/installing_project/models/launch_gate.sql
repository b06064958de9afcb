select * from {{ ref('judge_decisions') }}
