with disagreements as (
    select
        experiment_id,
        {{ contract_columns('cases') }},
        {{ qualified('cases', ['criterion', 'task', 'comparison_id']) }},
        {{ case_names('cases') }},
        segment,
        judge_verdict,
        human_verdict,
        score as judge_score,
        human_score,
        coalesce({{ is_flip('tie_kind') }}, false) as fits_position,
        coalesce(sign(score - human_score) = length_lean, false) as fits_verbosity,
        coalesce(sign(score - human_score) = format_lean, false) as fits_format,
        coalesce(sign(score - human_score) = family_lean, false) as fits_self_preference
    from {{ ref('int_judge__labeled_cases') }} as cases
    where judge_verdict <> human_verdict
)

select
    *,
    nullif(concat_ws(
        ', ',
        case when fits_position then 'position' end,
        case when fits_verbosity then 'verbosity' end,
        case when fits_format then 'format' end,
        case when fits_self_preference then 'self_preference' end
    ), '') as consistent_biases
from disagreements
