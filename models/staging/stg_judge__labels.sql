{% set chosen_side = 'coalesce(' ~ side_of('human_choice') ~ ', ' ~ side_of_name('human_choice', 'model_a', 'model_b') ~ ')' %}

with typed as (
    {{ staged_input('judge_labels') }}
),

labels as (
    select
        typed.*,
        case when typed.human_choice is not null or typed.item_id is null then 'pairwise' else 'pointwise' end as task,
        case when typed.human_choice is not null or typed.item_id is null then typed.pair_id else typed.item_id end as case_id,
        -- A choice becomes B's score, so that both tasks have a score from 0 to 1.
        case
            when typed.human_choice is not null or typed.item_id is null
                then {{ score_of_side(chosen_side) }}
            when scales.criterion <> '' or not scales.is_misfit
                then {{ rescaled('human_score', 'human_score_word', 'scales.lower_is_better') }}
            -- No judge scored this criterion, so the label will match nothing.
            when typed.criterion is not null then 0 * typed.human_score
        end as label_score,
        scales.criterion = '' and scales.is_misfit as lacks_scale
    from typed
    left join {{ ref('stg_judge__scales') }} as own on typed.criterion = own.criterion
    inner join {{ ref('stg_judge__scales') }} as scales on coalesce(own.criterion, '') = scales.criterion
)

select
    task,
    case_id,
    experiment_id,
    case task when 'pairwise' then model_a else model end as model_a,
    case task when 'pairwise' then model_b end as model_b,
    criterion,
    rater_id,
    labeled_at,
    {{ kept_texts(['comment']) }},
    coalesce(is_targeted, false) as is_targeted,
    label_score as human_score,
    human_score as given_score,
    unreadable,
    skip_reason is not null as is_skipped,
    case
        when skip_reason is not null then skip_reason
        when case_id is null then 'label.no_id'
        when label_score is not null then null
        when task = 'pairwise' and not {{ is_missing_word('human_choice') }} then 'label.no_choice'
        when task = 'pointwise' and human_score is not null and lacks_scale then 'label.no_criterion'
        when task = 'pointwise' and human_score is not null then 'label.off_scale'
        when {{ lists('unreadable', "'human_score'") }} then 'label.no_number'
        else 'label.empty'
    end as rejection,
    coalesce(
        case when label_score is null then coalesce(left(human_choice, 100), {{ double_text('human_score') }}) end,
        unreadable_value, 'id ' || case_id
    ) as example_value
from labels
