-- The pairs that a decision should have and has no call for: listed in judge_pairs, rejected, or tried by another contract alone.
{{ config(meta={'empty_without': ['int_judge__pool_rates']}) }}

with decisions as (
    select
        {{ qualified('rates', ['comparison_id', 'pool_id', 'experiment_id', 'criterion']) }},
        {{ models_in_name_order('rates') }}
    from {{ ref('int_judge__pool_rates') }} as rates
    where rates.is_deciding
),

shared as (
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
            {{ is_ungenerated('pairs') if loop.first else 'true' }} as is_rejected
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

drawn as (
    select
        decisions.comparison_id as decision_id,
        expected.pair_id,
        max(expected.is_rejected) as is_rejected,
        max(tried.pair_id is not null) as is_tried,
        min({{ draw_of_pair('expected.experiment_id', 'expected.pair_id') }}) as draw
    from decisions
    inner join expected on {{ same_keys('decisions', 'expected', rivalry_keys()) }}
    left join {{ ref('int_judge__pool_pairs') }} as tried on decisions.pool_id = tried.pool_id and expected.pair_id = tried.pair_id
    group by decisions.comparison_id, expected.pair_id
),

reached as (
    select
        *,
        max(case when is_tried then draw end) over (partition by decision_id) as last_draw
    from drawn
)

select
    decision_id,
    pair_id,
    case
        when is_rejected then 'lost'
        -- The runner takes pairs in the order of their draw. Those after the last one tried were left out by chance alone.
        when draw > last_draw then 'not_reached'
        when {{ flag_setting('judge_random_sample') }} then 'waived'
        else 'lost'
    end as fate
from reached
where not is_tried
