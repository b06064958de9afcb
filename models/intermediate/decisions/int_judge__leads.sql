-- The decisions whose candidate leads, or trails by less than the margin. Only these are put to the doubts.
{{ config(meta={'empty_without': ['int_judge__decision_rates']}) }}

select
    *,
    comparison_id as decision_id
from {{ ref('int_judge__decision_rates') }}
where not {{ has_few_prompts('effective_prompts') }} and rate_low > 0.5e0 - {{ number_setting('judge_equivalence_margin') }}
