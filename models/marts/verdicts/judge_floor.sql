{% set keys = (matchup_keys() + ['task']) | join(', ') %}
{% set both_sides = "concat_ws(', ', failed_rules_a, failed_rules_b)" %}
{% set is_failing = "failed_rules_a <> '' or failed_rules_b <> ''" %}

with configured as (
    {{ setting_rows('judge_floor_rules', ['name', 'experiment_id']) }}
),

-- An item stands as side A of a pair, and takes one call.
sightings as (
    {% for source, calls, condition in [
        (ref('judge_pair_verdicts'), 'used_calls + error_calls', 'true'),
        (ref('int_judge__listed_pairs'), '0', 'true'),
        (ref('int_judge__stored_calls'), '0', "status = 'floor'"),
    ] %}
        select
            {{ pair_as_case('seen') }},
            has_responses,
            failed_rules_a,
            failed_rules_b,
            2 - ({{ calls }}) as calls_not_made
        from {{ source }} as seen
        where {{ condition }}
        union all
    {% endfor %}
    {% for source, calls, condition in [
        (ref('int_judge__score_calls'), "if(status = 'floor', 0, 1)", "status in ('used', 'judge_error', 'floor')"),
        (ref('stg_judge__items'), '0', "status = 'used'"),
    ] %}
        select
            {{ item_as_case('seen') }},
            response_size is not null as has_responses,
            failed_rules as failed_rules_a,
            null as failed_rules_b,
            1 - {{ calls }} as calls_not_made
        from {{ source }} as seen
        where {{ condition }}
        {{ 'union all' if loop.first }}
    {% endfor %}
),

failures as (
    {% for source, names, condition in [
        (ref('int_judge__stored_calls'), both_sides, is_failing), (ref('int_judge__listed_pairs'), both_sides, is_failing),
        (ref('int_judge__score_calls'), 'failed_rules', "failed_rules <> ''"),
        (ref('stg_judge__items'), 'failed_rules', "failed_rules <> ''"),
    ] %}
        select
            experiment_id,
            {{ names }} as names
        from {{ source }}
        where {{ condition }}
        {{ 'union distinct' if not loop.last }}
    {% endfor %}
),

-- A log's own rule is taken to have checked every response of its experiment.
reported as (
    select
        experiment_id,
        {{ each_listed('names') }} as name
    from failures
),

rules as (
    select
        name,
        experiment_id,
        false as is_reported
    from configured
    union distinct
    select
        name,
        experiment_id,
        true as is_reported
    from reported
    where name <> '' and name not in (select configured.name from configured)
),

cases as (
    select
        {{ keys }},
        max(has_responses) as has_responses,
        max(failed_rules_a) as failed_rules_a,
        max(failed_rules_b) as failed_rules_b,
        greatest(0, min(calls_not_made)) as calls_not_made
    from sightings
    where {{ 'true' if setting('judge_floor_rules') else 'experiment_id in (select rules.experiment_id from rules)' }}
    group by {{ keys }}, case_id
),

checks as (
    select
        cases.*,
        sides.side,
        rules.name as rule_name,
        case
            when {{ lists("if(sides.side = 'A', cases.failed_rules_a, cases.failed_rules_b)", 'rules.name') }} then true
            when cases.has_responses or rules.is_reported then false
            when not {{ needs_text('rules.name') }} and if(sides.side = 'A', cases.failed_rules_a, cases.failed_rules_b) is not null
                then false
        end as has_failed,
        -- A case's saving goes to its first failure, so that the column adds up.
        sides.side = case when cases.failed_rules_a <> '' then 'A' else 'B' end
        and split_part(coalesce(nullif(cases.failed_rules_a, ''), cases.failed_rules_b), ', ', 1) = rules.name as is_first_failure
    from cases
    cross join (values ('A'), ('B')) as sides (side)
    inner join rules on cases.experiment_id = coalesce(rules.experiment_id, cases.experiment_id)
    where cases.task = 'pairwise' or sides.side = 'A'
)

select
    experiment_id,
    case task when 'pairwise' then model_a end as model_a,
    case task when 'pairwise' then model_b end as model_b,
    criterion,
    case task when 'pairwise' then side end as side,
    case side when 'A' then model_a else model_b end as model,
    rule_name,
    count(*) as total_pairs,
    count(has_failed) as checked_responses,
    count(*) filter (where has_failed) as failures,
    count(*) filter (where has_failed) / nullif(count(has_failed), 0) as failure_rate,
    cast(sum(case when is_first_failure then calls_not_made else 0 end) as bigint) as calls_saved,
    case
        when count(has_failed) = 0 then {{ message('floor.unchecked') }}
        when {{ has_schema('rule_name') }} then {{ message('floor.schema') }}
    end as reason,
    task
from checks
group by {{ qualified('checks', matchup_keys() + ['task', 'side', 'rule_name']) }}
