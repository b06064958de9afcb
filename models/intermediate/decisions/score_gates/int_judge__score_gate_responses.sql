-- The candidate must not have more suspect responses. Identical ones are normal in a pull request, and are only said.
select
    comparison_id,
    if({{ outnumbers('suspects_B', 'suspects_A', 'is_oriented') }}, 'block', 'pass') as status,
    coalesce(
        'Suspect responses, such as ' || {{ flaw_text('example_kind') }} || ': ' || {{ whole_number('suspects_B') }} || ' of ' || model_b
        || ' alone, and ' || {{ whole_number('suspects_A') }} || ' of ' || model_a || '.',
        'Neither has more suspect responses, as far as the inputs show.'
    ) as evidence,
    'Read the items in judge_suspect_responses, and generate them again. If the model is meant to answer so, waive responses.' as remedy,
    case
        when 2 * identical > listed
            then {{ whole_number('identical') }} || ' of ' || {{ counted('listed', 'response') }} || ' are the same for both.'
    end as caveat
from {{ ref('int_judge__score_outcomes') }} as outcomes
left join {{ ref('int_judge__shared_texts') }} as texts on outcomes.comparison_id = texts.texts_id
