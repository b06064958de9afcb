-- A hash puts an experiment's cases in a fixed random order, which no verdict or label changes.
{% set keys = case_keys() | join(', ') %}
{% set target = setting('judge_label_target') | int %}

with labels as (
    select * from {{ ref('int_judge__case_labels') }}
),

progress as (
    select
        experiment_id,
        count(*) as labeled,
        count(*) filter (where not is_targeted) as sampled
    from labels
    group by experiment_id
),

candidates as (
    select
        {{ keys }},
        'random_sample' as reason
    from {{ ref('int_judge__case_scores') }}
    -- A full sample needs no draw, and hashing every case is most of this model's time.
    where
        score is not null
        and experiment_id not in (
            select progress.experiment_id from progress
            where progress.sampled >= {{ target }}
        )

    union all

    select
        {{ keys }},
        'likely_error' as reason
    from {{ ref('int_judge__doubtful_cases') }}
),

sizes as (
    select
        experiment_id,
        reason,
        count(*) as size
    from candidates
    group by experiment_id, reason
),

contracts as (
    select
        experiment_id,
        count(distinct contract_id) as copies
    from {{ ref('int_judge__contract_use') }}
    group by experiment_id
),

-- Only the start of the order can reach the queue, so the rest is never sorted.
drawn as (
    select distinct
        candidates.*,
        {{ draw_of_case('candidates') }} as draw,
        {{ target }} - coalesce(progress.sampled, 0) as wanted
    from candidates
    inner join sizes on {{ same_keys('candidates', 'sizes', ['experiment_id', 'reason']) }}
    inner join contracts on candidates.experiment_id = contracts.experiment_id
    left join progress on candidates.experiment_id = progress.experiment_id
    where {{ draw_of_case('candidates') }} < 3e0 * ({{ 2 * target + 20 }} + coalesce(progress.labeled, 0)) * contracts.copies / sizes.size
),

-- A case with only a targeted label stays in the sample, which would else lack its hardest cases.
unlabeled as (
    select drawn.*
    from drawn
    left join labels on {{ same_keys('drawn', 'labels', case_keys()) }}
    where labels.case_id is null or (labels.is_targeted and drawn.reason = 'random_sample')
    qualify
        row_number() over (partition by drawn.experiment_id, drawn.reason order by drawn.draw, {{ qualified('drawn', case_keys()) }})
        <= if(drawn.reason = 'random_sample', drawn.wanted, {{ 2 * target }})
),

cases as (
    select * from unlabeled
    qualify row_number() over (partition by {{ keys }} order by reason desc) = 1
),

ranked as (
    select
        *,
        row_number() over (partition by experiment_id order by reason desc, draw asc, {{ keys }}) as queue_rank,
        row_number() over (partition by experiment_id, reason order by draw, {{ keys }}) as place_in_reason
    from cases
)

select
    {{ qualified('cases', ['experiment_id', 'criterion', 'task']) }},
    {{ case_names('cases') }},
    cast(queue_rank as bigint) as queue_rank,
    reason
from ranked as cases
where place_in_reason <= {{ target }}
