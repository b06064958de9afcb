-- Each claim under each goal. The candidate has a lead if its interval is above the goal's bar, and the gates test that lead.
{{ config(meta={'empty_without': ['int_judge__claims']}) }}
{% set launch = 'partition by ' ~ launch_keys() | join(', ') ~ ', task, contract_id, goal' %}

with barred as (
    select
        *,
        if(goal = 'no_worse', -margin, 0e0) as bar,
        -- A run that stops at the first criterion to be won has that many chances.
        if(planned_pairs is null or {{ flag_setting('judge_primary_criteria') }}, 1, count(*) over ({{ launch }})) as chances,
        {{ clip('due_pairs / nullif(planned_pairs, 0)') }} as share_done,
        coalesce(planned_pairs > 0 and due_pairs >= 0.9e0 * pairs_if_extended, false) as is_extended
    from {{ ref('int_judge__claims') }}
    cross join {{ goal_rows() }}
),

-- Where nothing says which model is the new one, no answer may depend on that.
measured as (
    select
        *,
        coalesce(case goal
            when 'better' then is_better and is_oriented
            -- A judge that is broken makes any two models look equal.
            when 'no_worse'
                then is_non_inferior and not is_judge_broken and plain_gain_high > bar and (is_oriented or outcome = 'equivalent')
        end, false) as has_lead,
        coalesce(trusted_gain_low > bar, false) as do_people_confirm,
        if(bar = 0, gain_z, {{ z_of_interval('gain', 'bar') }}) as z_over_bar,
        -- The half-width of the interval that holds at every look.
        (effective_cases + 2) / effective_cases * {{ anytime_reach(
            'greatest(gain_sd, (gain_high - gain_low) / 2 / ' ~ z_value() ~ ' * sqrt(effective_cases))', 'effective_cases', 'chances'
        ) }} as anytime_reach
    from barred
),

-- Under no_regression, what stops a claim on scores by itself, and what stops its launch, whose tests share one budget.
-- The criterion that fell furthest answers for all of them pooled.
ruled as (
    select
        *,
        case
            when is_pairs or goal <> 'no_regression' then null
            when is_firm_loss and is_oriented then 'loss'
            when not is_testable or is_judge_broken or (not is_oriented and (is_worse or gain_low > 0)) then 'unclear'
        end as first_objection,
        not is_pairs and goal = 'no_regression' as is_suite,
        row_number() over (
            partition by launch_id, task, goal order by is_standing and not is_part desc, round(gain_z, 9) asc nulls last, claim_id asc
        ) = 1 as is_weakest
    from measured
),

objected as (
    select
        *,
        case
            when first_objection is not null or not is_suite then first_objection
            when is_worse and (most_trials = 1 or mean_p_value < {{ significance_level() }}) then 'loss'
            when mean_p_value < {{ alarm_budget(0.7) }} then 'likely'
            when coalesce(gain_low, -1) <= -0.25e0 then 'too_few'
        end as own_objection,
        case
            when first_objection is not null or not is_suite then first_objection
            when mean_p_value < if(moving_claims = 1, {{ alarm_budget(0.7) }}, {{ alarm_budget(0.3) }} / moving_claims) then 'likely'
            when is_weakest and moving_claims > 1 and pooled_p_value < {{ alarm_budget(0.45) }} then 'pooled'
            when is_weakest and coalesce(pooled_gain_low, -1) <= -0.25e0 then 'too_few'
        end as launch_objection
    from ruled
),

projected as (
    select
        *,
        least(gain, plain_gain) - bar <= anytime_reach as is_open,
        case
            when share_done < 0.98e0 and lack is null and goal <> 'no_regression'
                then (z_over_bar / sqrt(share_done) - {{ last_look_z() }}) / sqrt((1 - share_done) / share_done)
        end as z_at_end
    from objected
),

forecast as (
    select
        *,
        if(z_at_end < 0, 0, 1) + if(z_at_end < 0, 1, -1) * {{ normal_p_value('z_at_end') }} / 2 as chance_of_win
    from projected
)

select
    *,
    case
        when share_done is null then null
        -- A few prompts may have been taken out since.
        when share_done >= 0.98e0 then 'finished'
        when lack is not null or total_cases < {{ settled_pairs() }} then 'open'
        when not is_open then 'ahead'
        when bar - greatest(gain, plain_gain) > anytime_reach then 'behind'
        when chance_of_win < 0.02e0 then 'futile'
        else 'open'
    end as progress
from forecast
