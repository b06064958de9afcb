-- Each decision under each goal. The candidate has a lead if its interval is above the goal's bar, and the gates test that lead.
{{ config(meta={'empty_without': ['int_judge__decision_outcomes']}) }}
{% set launch = 'partition by ' ~ launch_keys() | join(', ') ~ ', contract_id, goals.goal' %}

with barred as (
    select
        outcomes.*,
        goals.goal,
        0.5e0 - if(goals.goal = 'no_worse', {{ number_setting('judge_equivalence_margin') }}, 0) as bar,
        -- A run that stops at the first criterion to be won has that many chances.
        if(outcomes.planned_pairs is null or {{ flag_setting('judge_primary_criteria') }}, 1, count(*) over ({{ launch }})) as chances,
        {{ clip('due_pairs / nullif(planned_pairs, 0)') }} as share_done,
        coalesce(outcomes.planned_pairs > 0 and outcomes.due_pairs >= 0.9e0 * outcomes.pairs_if_extended, false) as is_extended
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    cross join {{ goal_rows() }}
),

measured as (
    select
        *,
        coalesce(case goal
            when 'better' then is_candidate_better
            -- A judge that is broken makes any two models look equal.
            when 'no_worse' then lack is null and not is_judge_broken and rate_low > bar and plain_rate_high > bar
        end, false) as has_lead,
        coalesce(trusted_rate_low > bar, false) as do_people_confirm,
        {{ z_of_interval('rate', 'bar') }} as z_over_bar,
        -- The half-width of the interval that holds at every look.
        (effective_pairs + 2) / effective_pairs * {{ anytime_reach(
            'greatest(score_deviation, (rate_high - rate_low) / 2 / ' ~ z_value() ~ ' * sqrt(effective_pairs))', 'effective_pairs', 'chances'
        ) }} as anytime_reach
    from barred
),

projected as (
    select
        *,
        least(rate, plain_rate) - bar <= anytime_reach as is_open,
        case
            when share_done < 0.98e0 and lack is null and goal <> 'no_regression'
                then (z_over_bar / sqrt(share_done) - {{ last_look_z() }}) / sqrt((1 - share_done) / share_done)
        end as z_at_end
    from measured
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
        when lack is not null or total_pairs < {{ number_setting('judge_min_pairs') }} then 'open'
        when not is_open then 'ahead'
        when bar - greatest(rate, plain_rate) > anytime_reach then 'behind'
        when chance_of_win < 0.02e0 then 'futile'
        else 'open'
    end as progress
from forecast
