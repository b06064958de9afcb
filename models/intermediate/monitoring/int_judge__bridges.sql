-- How each contract of a series maps onto the scale of the first one that it has a bridge to: intercept + slope * score.
{{ config(meta={'empty_without': ['int_judge__cells']}) }}
{% set line = 'partition by series_id order by first_day' %}
{% set chain = 'partition by series_id, chain order by first_day' %}

with contracts as (
    select
        series_id,
        contract_id,
        min(day) as first_day,
        sum(points) / sum(cases) as traffic_mean,
        lag(contract_id) over (partition by series_id order by min(day)) as previous_contract_id
    from {{ ref('int_judge__cells') }}
    where segment_by = 'segment'
    group by series_id, contract_id
),

questions as (
    select distinct {{ (['series_id'] + question_keys()) | join(', ') }} from {{ ref('int_judge__series_sources') }}
),

shared as (
    select
        {{ qualified('anchors', calibration_keys() + ['previous_contract_id']) }},
        {{ for_candidate('sources.is_candidate_b', 'anchors.score_before') }} as score_before,
        {{ for_candidate('sources.is_candidate_b', 'anchors.score_after') }} as score_after
    from {{ ref('int_judge__anchors') }} as anchors
    inner join {{ ref('int_judge__series_sources') }} as sources on anchors.source_id = sources.source_id
),

moments as (
    select
        {{ calibration_keys() | join(', ') }},
        previous_contract_id,
        count(*) as anchors,
        avg(score_before) as mean_before,
        avg(score_after) as mean_after,
        var_pop(score_before) as variance_before,
        var_pop(score_after) as variance_after,
        covar_pop(score_before, score_after) as covariance,
        least(var_pop(score_before), var_pop(score_after)) > 1e-12 as has_spread
    from shared
    group by {{ calibration_keys() | join(', ') }}, previous_contract_id
),

steps as (
    select
        contracts.*,
        {{ qualified('moments', ['mean_before', 'mean_after', 'variance_before', 'variance_after', 'covariance', 'has_spread']) }},
        coalesce(moments.anchors, 0) as anchors,
        case
            when coalesce(moments.anchors, 0) < {{ min_prompts() }} then null
            when not moments.has_spread then 1e0
            -- Two judges that hardly agree on which cases are good measure different things.
            when moments.covariance > 0.2e0 * sqrt(moments.variance_before * moments.variance_after)
                then sqrt(moments.variance_before / moments.variance_after)
        end as step_slope
    from contracts
    inner join questions on contracts.series_id = questions.series_id
    left join moments
        on
            {{ same_keys('questions', 'moments', question_keys()) }}
            and {{ same_keys('contracts', 'moments', ['contract_id', 'previous_contract_id']) }}
),

chained as (
    select
        *,
        sum(if(step_slope is null, 1, 0)) over ({{ line }}) as chain,
        mean_before - step_slope * mean_after as step_intercept,
        -- The error of a fitted line, at the mean of the traffic.
        greatest(0, variance_before + step_slope * step_slope * variance_after - 2 * step_slope * covariance) / greatest(1, anchors - 2)
        * (1 + if(has_spread, power(traffic_mean - mean_after, 2) / variance_after, 0)) as step_variance
    from steps
),

sloped as (
    select
        *,
        exp(coalesce(sum(ln(step_slope)) over ({{ chain }}), 0)) as slope
    from chained
)

select
    {{ qualified('sloped', ['series_id', 'contract_id', 'previous_contract_id', 'first_day', 'anchors', 'slope']) }},
    {{ qualified('sloped', ['mean_before', 'mean_after']) }},
    step_slope is not null as is_bridged,
    first_value(contract_id) over ({{ chain }}) as scale_contract_id,
    coalesce(sum(slope / step_slope * step_intercept) over ({{ chain }}), 0) as intercept,
    coalesce(sum(power(slope / step_slope, 2) * step_variance) over ({{ chain }}), 0) as bridge_variance
from sloped
