-- Whoever may stop as soon as the result looks good needs the interval that holds at every look.
-- A run that recorded its plan and reached its end needs only a slightly wider interval than usual.
-- It has that last look once: prompts that are added afterwards bring no second one.
with looks as (
    select
        *,
        {{ flag_setting('judge_repeated_looks') }} or progress is not null as may_stop,
        progress = 'finished' and not (is_extended or {{ flag_setting('judge_repeated_looks') }}) and is_open as is_last_look
    from {{ ref('int_judge__claims') }}
)

select
    comparison_id,
    goal,
    case
        when not (may_stop and has_lead) then 'not_applicable'
        when is_last_look then if(z_over_bar > {{ last_look_z() }}, 'pass', 'block')
        when is_open then 'block'
        else 'pass'
    end as status,
    case
        when not has_lead then 'There is no lead to test.'
        when is_last_look
            then
                'The run could have stopped early, so its lead must be ' || {{ two_places(last_look_z()) }} || ' standard errors. It is '
                || {{ two_places('z_over_bar') }} || '.'
        else
            if(is_extended, 'Prompts were added after the run had finished, which is a second look. ', '')
            || 'The interval for repeated looks ' || if(is_open, 'still contains', 'excludes') || ' ' || {{ percent('bar') }} || '.'
    end as evidence,
    case
        when is_last_look then 'Compare the two again on fresh prompts.'
        when is_extended and progress = 'finished' then 'Add more prompts until the lead is sure, or compare the two on fresh ones.'
        when progress is not null then 'Run the same command again. It goes on until the answer is sure.'
        else 'Judge more pairs, until the lead holds even with repeated looks.'
    end as remedy,
    case
        when has_lead and is_open and not may_stop
            then 'If you stopped because the result looked good, judge more: the lead does not yet survive repeated looks.'
        when has_lead and progress = 'ahead' then 'A run that stops early tends to overstate the size of its lead.'
    end as caveat
from looks
