-- A hash puts an experiment's cases in a fixed random order, which no verdict or label changes.
{% set keys = case_keys() | join(', ') %}
{% set target = setting('judge_label_target') | int %}

with labels as (
    select * from {{ ref('int_judge__case_labels') }}
),

periods as (
    select * from {{ ref('int_judge__label_periods') }}
),

-- An experiment that is shorter than a period is one period, and needs no times.
period_cases as (
    select
        {{ case_keys() | join(', ') }},
        date '1970-01-01' as period
    from {{ ref('int_judge__case_scores') }}
    where score is not null and experiment_id not in (select periods.experiment_id from periods)

    union all

    select
        {{ qualified('sources', matchup_keys() + ['task']) }},
        days.case_id,
        periods.period
    from {{ ref('int_judge__judged_days') }} as days
    inner join {{ ref('int_judge__sources') }} as sources on days.source_id = sources.source_id
    inner join periods on sources.experiment_id = periods.experiment_id and days.day between periods.period and periods.ends_on
    where not days.is_floored
),

sampled as (
    select
        experiment_id,
        period,
        count(*) as sampled
    from (
        select distinct cases.* from labels
        inner join period_cases as cases on {{ same_keys('labels', 'cases', case_keys()) }}
        where not labels.is_targeted
    ) as labeled
    group by experiment_id, period
),

contracts as (
    select
        experiment_id,
        count(distinct contract_id) as copies
    from {{ ref('int_judge__contract_use') }}
    group by experiment_id
),

-- A full sample needs no draw, and hashing every case is most of this model's time.
wanted as (
    select
        contracts.experiment_id,
        coalesce(periods.period, date '1970-01-01') as period,
        coalesce(periods.target, {{ target }}) - coalesce(sampled.sampled, 0) as wanted
    from contracts
    left join periods on contracts.experiment_id = periods.experiment_id
    left join sampled on contracts.experiment_id = sampled.experiment_id and sampled.period = coalesce(periods.period, date '1970-01-01')
    where coalesce(periods.target, {{ target }}) > coalesce(sampled.sampled, 0)
),

shared as (
    select {{ question_keys() | join(', ') }} from {{ ref('int_judge__contract_use') }}
    group by {{ question_keys() | join(', ') }}
    having min(contract_id) <> max(contract_id)
),

-- A judge is most likely wrong on a flip, with low confidence, or where judges differ.
doubtful as (
    select {{ pair_as_case('pairs') }} from {{ ref('judge_pair_verdicts') }} as pairs
    where is_doubtful
    union all
    select {{ qualified('scores', case_keys()) }}
    from {{ ref('int_judge__case_scores') }} as scores
    inner join shared on {{ same_keys('scores', 'shared', question_keys()) }}
    group by {{ qualified('scores', case_keys()) }}
    having {{ verdict_of('min(scores.score)', 'scores') }} <> {{ verdict_of('max(scores.score)', 'scores') }}
),

candidates as (
    select
        cases.*,
        'random_sample' as reason,
        wanted.wanted
    from period_cases as cases
    inner join wanted on {{ same_keys('cases', 'wanted', ['experiment_id', 'period']) }}

    union all

    select
        {{ keys }},
        date '1970-01-01' as period,
        'likely_error' as reason,
        {{ 2 * target }} as wanted
    from doubtful
),

-- A case with only a targeted label stays in the sample, which would else lack its hardest cases.
unlabeled as (
    select candidates.*
    from candidates
    left join labels on {{ same_keys('candidates', 'labels', case_keys()) }}
    where labels.case_id is null or (labels.is_targeted and candidates.reason = 'random_sample')
),

sizes as (
    select
        {{ qualified('unlabeled', ['experiment_id', 'period', 'reason']) }},
        count(*) / max(copies) as size
    from unlabeled
    inner join contracts on unlabeled.experiment_id = contracts.experiment_id
    group by {{ qualified('unlabeled', ['experiment_id', 'period', 'reason']) }}
),

-- Only the start of the order can reach the queue, so the rest is never sorted.
drawn as (
    select distinct
        unlabeled.*,
        {{ draw_of_case('unlabeled') }} as draw
    from unlabeled
    inner join sizes on {{ same_keys('unlabeled', 'sizes', ['experiment_id', 'period', 'reason']) }}
    where {{ draw_of_case('unlabeled') }} < 1.5e0 * (wanted + 100) / size
),

due as (
    select * from drawn
    qualify row_number() over (partition by experiment_id, period, reason order by draw, {{ keys }}) <= wanted
),

queued as (
    select * from due
    qualify row_number() over (partition by {{ keys }} order by reason desc, period desc) = 1
),

ranked as (
    select
        *,
        row_number() over (partition by experiment_id order by reason desc, period desc, draw asc, {{ keys }}) as queue_rank,
        row_number() over (partition by experiment_id, period, reason order by draw, {{ keys }}) as place_in_reason
    from queued
)

select
    {{ qualified('ranked', ['experiment_id', 'criterion', 'task']) }},
    {{ case_names('ranked') }},
    cast(ranked.queue_rank as bigint) as queue_rank,
    ranked.reason
from ranked
where ranked.place_in_reason <= {{ target }}
