{{ config(meta={'empty_without': ['int_judge__case_labels']}) }}

select
    pairs.*,
    humans.human_verdict as human_choice,
    humans.human_score as human_score_B,
    humans.labeled_at
from {{ ref('judge_pair_verdicts') }} as pairs
inner join {{ ref('int_judge__case_labels') }} as humans on {{ is_case_of_pair('humans', 'pairs') }}
where pairs.used_calls + pairs.error_calls > 0 and not (humans.is_targeted or pairs.is_tuned_on)
