-- Each judge model under its latest contract, where two or more judged the same two models.
with spans as (
    select
        subject_id,
        min(first_used_at) as first_used_at,
        sum(cost_usd) as cost_usd
    from {{ ref('int_judge__contract_use') }}
    group by subject_id
),

latest as (
    select
        {{ qualified('comparisons', matchup_keys() + ['comparison_id', 'contract_id', 'judge_model_id', 'judge_family']) }},
        spans.cost_usd
    from {{ ref('int_judge__comparisons') }} as comparisons
    inner join spans on comparisons.comparison_id = spans.subject_id
    qualify row_number() over (
        partition by {{ qualified('comparisons', matchup_keys()) }}, comparisons.judge_model_id
        order by spans.first_used_at desc nulls last, comparisons.rubric_version desc, comparisons.prompt_template_hash desc
    ) = 1
)

select
    *,
    {{ stable_id(model_pair_keys() + ["'ensemble'"], 'criterion') }} as panel_id,
    {{ judge_weight('judge_model_id') }} as weight,
    count(*) over (partition by {{ matchup_keys() | join(', ') }}) as judge_count
from latest
qualify count(*) over (partition by {{ matchup_keys() | join(', ') }}) > 1
