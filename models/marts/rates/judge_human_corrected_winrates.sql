{{ config(materialized='ephemeral') if is_left_out(['labels']) }}
{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}

select
    {{ comparison_columns('comparisons') }},
    corrections.judged_pairs as scored_pairs,
    corrections.labeled_pairs,
    corrections.judge_winrate_B,
    {{ estimate_columns('corrections', 'human_winrate_B') }},
    corrections.judge_weight,
    {{ estimate_columns('corrections', 'human_corrected_winrate_B') }},
    case when corrections.labeled_pairs >= 30 then 'ok' when corrections.labeled_pairs > 0 then 'too_few' else 'no_labels' end as status,
    case when corrections.labeled_pairs < 30 then 'It needs judge_labels for at least 30 scored pairs, drawn at random.' end as reason
from {{ ref('int_judge__human_correction') }} as corrections
inner join {{ ref('int_judge__comparisons') }} as comparisons on corrections.pool_id = comparisons.comparison_id
