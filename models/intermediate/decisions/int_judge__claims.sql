-- Each decision under each goal. The candidate has a lead if its interval is above the goal's bar, and the gates test that lead.
{{ config(meta={'empty_without': ['int_judge__decision_outcomes']}) }}

with barred as (
    select
        outcomes.*,
        goals.goal,
        0.5e0 - if(goals.goal = 'no_worse', {{ number_setting('judge_equivalence_margin') }}, 0) as bar
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    cross join {{ goal_rows() }}
)

select
    *,
    coalesce(case goal
        when 'better' then is_candidate_better
        -- A judge that is broken makes any two models look equal.
        when 'no_worse' then lack is null and not is_judge_broken and rate_low > bar and plain_rate_high > bar
    end, false) as has_lead,
    coalesce(trusted_rate_low > bar, false) as do_people_confirm
from barred
