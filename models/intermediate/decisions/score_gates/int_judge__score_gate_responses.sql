-- The candidate must not have more suspect responses, and the answer must hold without them. Identical ones are only said.
with compared as (
    select
        *,
        {{ outnumbers('suspects_B', 'suspects_A', 'is_oriented') }} as has_more,
        2 * both_suspect > listed as is_dead,
        (sound_z < 0 or not is_oriented) and tests * {{ normal_p_value('sound_z') }} < {{ significance_level() }}
        and not is_firm_regression and (is_oriented or decision <> 'B_better') as hides_a_loss,
        case goal
            when 'better' then decision = 'B_better' and sound_difference - sound_reach <= 0
            when 'no_worse' then is_non_inferior and sound_difference - sound_reach <= -margin and suspects_A > suspects_B
        end as rests_on_them
    from {{ ref('int_judge__score_outcomes') }} as outcomes
    cross join {{ goal_rows() }}
    left join {{ ref('int_judge__shared_texts') }} as texts on outcomes.comparison_id = texts.texts_id
)

select
    comparison_id,
    goal,
    if(has_more or is_dead or hides_a_loss or rests_on_them, 'block', 'pass') as status,
    case
        when is_dead then 'Both models gave a suspect response to ' || {{ counted('both_suspect', 'item') }} || '.'
        when example_kind is null then 'Neither has more suspect responses, as far as the inputs show.'
        else
            'Suspect responses, such as ' || {{ flaw_text('example_kind') }} || ': ' || {{ whole_number('suspects_B') }}
            || ' of ' || model_b || ' alone, and ' || {{ whole_number('suspects_A') }} || ' of ' || model_a || '.'
            || coalesce(' Without them the difference is ' || {{ plain_number('sound_difference') }} || ' on a scale from 0 to 1.', '')
    end as evidence,
    'Read the items in judge_suspect_responses, and generate them again. If the model is meant to answer so, waive responses.' as remedy,
    case
        when {{ outnumbers('suspects_A', 'suspects_B', 'true') }}
            then model_a || ' alone gave a suspect response to ' || {{ counted('suspects_A', 'item') }} || '.'
        when 2 * identical > listed
            then {{ whole_number('identical') }} || ' of ' || {{ counted('listed', 'response') }} || ' are the same for both.'
    end as caveat
from compared
