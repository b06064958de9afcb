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
        {{ qualified('comparisons', ['comparison_id', 'experiment_id', 'model_a', 'model_b']) }},
        {{ qualified('comparisons', ['contract_id', 'judge_model_id', 'judge_family']) }},
        spans.cost_usd
    from {{ ref('int_judge__comparison_families') }} as comparisons
    inner join spans on comparisons.comparison_id = spans.subject_id
    qualify row_number() over (
        partition by comparisons.experiment_id, comparisons.model_a, comparisons.model_b, comparisons.judge_model_id
        order by spans.first_used_at desc nulls last, comparisons.rubric_version desc, comparisons.prompt_template_hash desc
    ) = 1
)

select
    *,
    {{ stable_id(['experiment_id', 'model_a', 'model_b', "'ensemble'"]) }} as panel_id,
    {{ judge_weight('judge_model_id') }} as weight,
    count(*) over (partition by experiment_id, model_a, model_b) as judge_count
from latest
qualify count(*) over (partition by experiment_id, model_a, model_b) > 1
