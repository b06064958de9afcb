-- What the gates for scores are about: each comparison, and each model that has a minimum to meet and is no one's candidate.
{% set keys = (scoring_keys() + contract_keys()) | join(', ') %}

with compared as (
    select * from {{ ref('int_judge__score_outcomes') }}
),

minimums as (
    select
        *,
        {{ criterion_setting('min_score') }} as min_score,
        {{ criterion_setting('min_pass_rate') }} as min_pass_rate
    from {{ ref('judge_score_summary') }}
),

subjects as (
    select
        comparison_id,
        {{ keys }},
        model_a,
        model_b,
        is_standing
    from compared

    union all

    select
        {{ stable_id(scoring_keys() + ["''", 'model']) }} as comparison_id,
        {{ keys }},
        null as model_a,
        model as model_b,
        true as is_standing
    from minimums
    where
        coalesce(min_score, min_pass_rate) is not null
        and not exists (
            select 1 from compared
            where
                compared.is_oriented and compared.experiment_id = minimums.experiment_id
                and (compared.model_a = minimums.model or (compared.model_b = minimums.model and compared.criterion = minimums.criterion))
        )
)

select
    subjects.*,
    {{ qualified('minimums', ['min_score', 'min_pass_rate', 'scored_items', 'total_items']) }},
    {{ estimate_columns('minimums', 'mean_score') }},
    {{ estimate_columns('minimums', 'pass_rate') }}
from subjects
left join minimums on {{ same_keys('subjects', 'minimums', scoring_keys()) }} and subjects.model_b = minimums.model
