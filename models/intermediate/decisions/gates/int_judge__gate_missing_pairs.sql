-- The lead must hold even if every pair without a score went against the candidate.
with shared as (
    select
        comparison_id,
        {{ rivalry_keys() | join(', ') }}
    from {{ ref('int_judge__standings') }}
    qualify
        min(contract_id) over (partition by {{ rivalry_keys() | join(', ') }})
        <> max(contract_id) over (partition by {{ rivalry_keys() | join(', ') }})
),

expected as (
    {% for source, condition in [(ref('int_judge__listed_pairs'), 'true'), (ref('int_judge__stored_calls'), "status = 'rejected'")] %}
        select
            {{ qualified('pairs', ['experiment_id', 'criterion', 'pair_id']) }},
            {{ models_in_name_order('pairs') }},
            {{ 'false' if loop.first else 'true' }} as is_rejected
        from {{ source }} as pairs
        where {{ condition }} and pairs.pair_id is not null
        union distinct
    {% endfor %}
    -- A pair that only another contract tried is missing from this one.
    select
        {{ qualified('pairs', ['experiment_id', 'criterion', 'pair_id']) }},
        {{ models_in_name_order('pairs') }},
        pairs.score_B is null as is_rejected
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join shared on pairs.comparison_id = shared.comparison_id
),

untried as (
    select
        outcomes.pool_id,
        count(distinct expected.pair_id) as pairs,
        count(distinct case when expected.is_rejected then expected.pair_id end) as rejected_pairs
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join expected on {{ same_keys('outcomes', 'expected', rivalry_keys()) }}
    left join {{ ref('int_judge__pool_pairs') }} as tried on outcomes.pool_id = tried.pool_id and expected.pair_id = tried.pair_id
    where tried.pair_id is null
    group by outcomes.pool_id
),

counts as (
    select
        outcomes.*,
        outcomes.total_pairs + coalesce(untried.pairs, 0) + ceil(faults.calls_without_id / 2) as all_pairs,
        outcomes.total_pairs + coalesce(untried.rejected_pairs, 0) + ceil(faults.calls_without_id / 2) as logged_pairs
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join {{ ref('int_judge__call_faults') }} as faults on outcomes.comparison_id = faults.faulted_id
    left join untried on outcomes.pool_id = untried.pool_id
),

-- The lower end of the interval once the losses are mixed in.
worst as (
    select
        *,
        {% for name, size in [('all', 'all_pairs'), ('tried', 'logged_pairs')] %}
            scored_pairs / {{ size }} * (rate - sqrt(
                power(rate - rate_low, 2) + power({{ z_value() }} * rate, 2) * (1 - scored_pairs / {{ size }}) / effective_pairs
            )) as low_of_{{ name }},
        {% endfor %}
        all_pairs - scored_pairs as missing
    from counts
)

select
    comparison_id,
    case
        when missing = 0 then 'pass'
        when not is_candidate_better then 'not_applicable'
        when low_of_all > 0.5e0 then 'pass'
        when {{ flag_setting('judge_random_sample') }} and low_of_tried > 0.5e0 then 'waived'
        else 'block'
    end as status,
    if(missing = 0, 'Every pair has a score.', {{ whole_number('missing') }} || ' of ' || {{ counted('all_pairs', 'pair') }} || if(
        missing = 1, ' has', ' have'
    ) || ' no score' || if(is_candidate_better and low_of_all <= 0.5e0, ', and could undo the lead.', '.')) as evidence,
    'Score the remaining pairs, as judge_queue lists them'
    || if(all_pairs > logged_pairs, ', or set judge_random_sample if those judged were drawn at random.', '.') as remedy,
    case
        when missing > 0 and (low_of_all > 0.5e0 or not is_candidate_better)
            then 'Pairs without a score: ' || {{ whole_number('missing') }} || '.'
    end as caveat
from worst
