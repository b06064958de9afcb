{% set keys = matchup_keys() | join(', ') %}

with rules as (
    {{ setting_rows('judge_floor_rules', ['name', 'experiment_id']) }}
),

sightings as (
    select
        {{ keys }},
        pair_id,
        has_responses,
        failed_rules_a,
        failed_rules_b,
        used_calls + error_calls as calls
    from {{ ref('judge_pair_verdicts') }}
    where {{ has_floor() }}

    union all

    select
        {{ keys }},
        pair_id,
        has_responses,
        failed_rules_a,
        failed_rules_b,
        0 as calls
    from {{ ref('int_judge__listed_pairs') }}
    where {{ has_floor() }}
),

pairs as (
    select
        {{ keys }},
        pair_id,
        max(has_responses) as has_responses,
        max(failed_rules_a) as failed_rules_a,
        max(failed_rules_b) as failed_rules_b,
        greatest(0, 2 - max(calls)) as calls_not_made
    from sightings
    group by {{ keys }}, pair_id
),

checks as (
    select
        pairs.*,
        sides.side,
        rules.name as rule_name,
        case
            when {{ lists("if(sides.side = 'A', pairs.failed_rules_a, pairs.failed_rules_b)", 'rules.name') }} then true
            when pairs.has_responses then false
            when not {{ needs_text('rules.name') }} and if(sides.side = 'A', pairs.failed_rules_a, pairs.failed_rules_b) is not null
                then false
        end as has_failed,
        -- A pair's saving goes to its first failure, so that the column adds up.
        sides.side = case when pairs.failed_rules_a <> '' then 'A' else 'B' end
        and split_part(coalesce(nullif(pairs.failed_rules_a, ''), pairs.failed_rules_b), ', ', 1) = rules.name as is_first_failure
    from pairs
    cross join (values ('A'), ('B')) as sides (side)
    inner join rules on pairs.experiment_id = coalesce(rules.experiment_id, pairs.experiment_id)
)

select
    {{ keys }},
    side,
    case side when 'A' then model_a else model_b end as model,
    rule_name,
    count(*) as total_pairs,
    count(has_failed) as checked_responses,
    count(*) filter (where has_failed) as failures,
    count(*) filter (where has_failed) / nullif(count(has_failed), 0) as failure_rate,
    cast(sum(case when is_first_failure then calls_not_made else 0 end) as bigint) as calls_saved,
    case
        when count(has_failed) = 0
            then 'Nothing was checked: the rule needs response_a and response_b. For a length, length_a and length_b will do.'
    end as reason
from checks
group by {{ keys }}, side, rule_name
