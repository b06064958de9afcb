{{ config(meta={'empty_without': ['int_judge__runs']}) }}
{% set keys = (['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion']) | join(', ') %}
{% set line = 'partition by ' ~ keys ~ ' order by started_at, run_id' %}

with starts as (
    select
        experiment_id as started_in,
        model as started_by,
        run_id as started_id,
        min(started_at) as started_at
    from {{ ref('int_judge__runs') }}
    group by experiment_id, model, run_id
),

-- Each score is set against its item's mean, so that a run with harder items does not look worse.
items as (
    select
        {{ keys }},
        run_id,
        started_at,
        bool_or(is_latest_run) as is_latest,
        avg(if(failed_rules <> '', 0e0, score)) as score,
        avg(avg(if(failed_rules <> '', 0e0, score))) over (partition by {{ keys }}, item_id) as usual_score
    from {{ ref('int_judge__score_calls') }} as calls
    inner join starts on calls.experiment_id = starts.started_in and calls.model = starts.started_by and calls.run_id = starts.started_id
    where status = 'used'
    group by {{ keys }}, run_id, started_at, item_id
),

runs as (
    select
        {{ keys }},
        run_id,
        started_at,
        bool_or(is_latest) as is_latest,
        count(*) as scored_items,
        avg(score) as mean_score,
        avg(score - usual_score) as level,
        var_samp(score - usual_score) / count(*) as noise
    from items
    group by {{ keys }}, run_id, started_at
),

-- Each run as the first bad one: the ten runs before it, against itself and all after.
splits as (
    select
        *,
        count(*) over (partition by {{ keys }}) as run_count,
        avg(noise) over (partition by {{ keys }}) as usual_noise,
        avg(level) over earlier - avg(level) over later as fall,
        avg(level) over earlier - greatest(level, last_value(level) over later) as least_fall,
        1 / nullif(count(*) over earlier, 0) + 1 / count(*) over later as shares,
        var_samp(level) over earlier as earlier_spread
    from runs
    window
        earlier as ({{ line }} rows between 10 preceding and 1 preceding),
        later as ({{ line }} rows between current row and unbounded following)
),

tested as (
    select
        *,
        case
            when fall > coalesce({{ criterion_setting('margin') }}, {{ number_setting('judge_score_margin') }}) and 2 * least_fall > fall
                then -fall / sqrt(shares * greatest(usual_noise * run_count / (run_count - 1), earlier_spread, 1e-12))
        end as z
    from splits
)

select
    {{ keys }},
    run_id,
    cast(row_number() over ({{ line }}) as bigint) as run_number,
    started_at,
    is_latest,
    scored_items,
    mean_score,
    coalesce(
        row_number() over (partition by {{ keys }} order by round(z, 9) nulls last, started_at, run_id) = 1
        and (run_count - 1) * {{ normal_p_value('z') }} < {{ significance_level() }}, false
    ) as is_first_bad
from tested
