-- A source is one contract's work on one model or pair of models. An item's model is in model_a.
{% set keys = (scoring_keys() + contract_keys()) | join(', ') %}

with scored as (
    select {{ keys }}, model from {{ ref('int_judge__items') }}
    union distinct
    select {{ keys }}, model from {{ ref('int_judge__score_calls') }}
    where status in ('used', 'judge_error') and not is_latest_run
)

select
    comparison_id as source_id,
    {{ keys }},
    'pairwise' as task,
    model_a,
    model_b
from {{ ref('int_judge__comparisons') }}
where has_pairs

union all

select
    {{ item_source_id('scored') }} as source_id,
    {{ keys }},
    'pointwise' as task,
    model as model_a,
    '' as model_b
from scored
