-- The decisions that could ship under some goal. Only these are put to the doubts.
{{ config(meta={'empty_without': ['int_judge__decision_rates']}) }}

select
    *,
    comparison_id as decision_id
from {{ ref('int_judge__decision_rates') }}
where
    not {{ has_few_prompts('effective_prompts') }}
    and (rate_low > 0.5e0 - {{ number_setting('judge_equivalence_margin') }} or rate_high >= 0.5e0)
