-- Both models must have sat the same test before the same judge.
with compared as (
    select
        *,
        {{ outnumbers('other_judge_A', 'other_judge_B', 'false') }} as has_other_judge,
        coalesce(10 * other_prompts > listed, false) as has_other_prompts
    from {{ ref('int_judge__score_outcomes') }} as outcomes
    left join {{ ref('int_judge__shared_texts') }} as texts on outcomes.comparison_id = texts.texts_id
)

select
    comparison_id,
    if(lack = 'other_contract' or has_other_judge or has_other_prompts, 'block', 'pass') as status,
    case
        when lack = 'other_contract' then 'They were scored by different judges or rubrics, so any gap may be the judge.'
        when has_other_judge
            then 'Under one name, another judge answered on ' || {{ counted('other_judge_A + other_judge_B', 'item') }} || '.'
        when has_other_prompts
            then {{ whole_number('other_prompts') }} || ' of ' || {{ counted('listed', 'shared id') }} || ' have another prompt.'
        else 'The judge and the prompts are the same, as far as the inputs show.'
    end as evidence,
    if(
        has_other_prompts and not has_other_judge,
        'Run both on the same items. If the prompt is itself what you are testing, map prompt_varies to true.',
        'Score both again with one pinned judge and rubric.'
    ) as remedy,
    '' as caveat
from compared
